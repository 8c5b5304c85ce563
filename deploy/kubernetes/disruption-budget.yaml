apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: mazed
spec:
  maxUnavailable: 1
  selector:
    matchLabels: {app.kubernetes.io/name: mazed}
