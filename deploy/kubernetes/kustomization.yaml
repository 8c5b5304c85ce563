# Push the image where the cluster can pull it, name it and its tag below, then: kubectl apply -k deploy/kubernetes
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources: [deployment.yaml, service.yaml, autoscaler.yaml, disruption-budget.yaml]
images:
  - {name: mazed, newName: mazed, newTag: latest}
