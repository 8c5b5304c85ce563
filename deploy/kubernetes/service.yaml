apiVersion: v1
kind: Service
metadata:
  name: mazed
spec:
  selector: {app.kubernetes.io/name: mazed}
  ports:
    - {name: http, port: 8080, targetPort: http}
