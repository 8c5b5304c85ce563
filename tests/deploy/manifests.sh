#!/bin/sh
# Validates deploy/compose.yaml, and applies deploy/kubernetes to a real API server on loopback,
# which starts no pod. It needs docker-compose, kustomize, kubectl, kube-apiserver, etcd and openssl.
# shellcheck disable=SC2016
. "$(dirname "$0")/../shell/tap.sh"

base=${PORT:-18080}
expect 0 '' 'docker-compose -f "$top/deploy/compose.yaml" config --quiet'

openssl genrsa -out key 2048 2>/dev/null
token=$(openssl rand -hex 16)
echo "$token,admin,1,system:masters" >tokens
store=http://127.0.0.1:$((base + 1))
timeout 120 etcd --data-dir data --listen-client-urls "$store" --advertise-client-urls "$store" \
    --listen-peer-urls "http://127.0.0.1:$((base + 2))" >/dev/null 2>&1 &
etcd=$!
timeout -s KILL 120 kube-apiserver --etcd-servers "$store" --bind-address 127.0.0.1 \
    --secure-port "$base" --advertise-address 127.0.0.1 --endpoint-reconciler-type none \
    --cert-dir certificates --token-auth-file tokens --service-cluster-ip-range 10.0.0.0/24 \
    --service-account-key-file key --service-account-signing-key-file key \
    --service-account-issuer mazed >/dev/null 2>&1 &
api=$!
trap 'kill $api; wait $api; kill $etcd; wait; rm -rf "$scratch"' EXIT

cluster() {
    kubectl --kubeconfig /dev/null --cache-dir cache --server "https://127.0.0.1:$base" \
        --certificate-authority certificates/apiserver.crt --token "$token" "$@"
}

for _ in $(seq 60); do cluster get --raw /readyz >/dev/null 2>&1 && break; sleep 1; done
expect 0 '*labeled' 'cluster label namespace default pod-security.kubernetes.io/warn=restricted'
expect 0 '*created*created*created*created' \
    'kustomize build "$top/deploy/kubernetes" | cluster apply --validate=strict --warnings-as-errors -f -'
finish
