apiVersion: apps/v1
kind: Deployment
metadata:
  name: mazed
spec:
  # No replicas: the autoscaler sets them.
  selector:
    matchLabels: {app.kubernetes.io/name: mazed}
  strategy:
    rollingUpdate: {maxUnavailable: 0, maxSurge: 1}
  template:
    metadata:
      labels: {app.kubernetes.io/name: mazed}
    spec:
      automountServiceAccountToken: false
      enableServiceLinks: false
      terminationGracePeriodSeconds: 50 # the drain, one client time-out and one deadline
      securityContext:
        runAsNonRoot: true
        seccompProfile: {type: RuntimeDefault}
      containers:
        - name: mazed
          image: mazed
          env:
            - {name: MAZED_DRAIN_MS, value: "5000"} # for the Service to drop this pod
          ports:
            - {name: http, containerPort: 8080}
          readinessProbe:
            httpGet: {path: /readyz, port: http}
            periodSeconds: 2
          livenessProbe:
            httpGet: {path: /livez, port: http}
            periodSeconds: 10
          # mazed takes its workers, and half the memory as its budget, from the limits.
          resources:
            requests: {cpu: "1", memory: 1Gi}
            limits: {cpu: "2", memory: 1Gi}
          securityContext:
            readOnlyRootFilesystem: true
            allowPrivilegeEscalation: false
            capabilities: {drop: [ALL]}
