#!/bin/sh
# make replicas: deploy/haproxy.cfg with three replicas on loopback. Under load, each is replaced in
# turn, and then one is killed. No request may fail.
. "$(dirname "$0")/../shell/tap.sh"

base=${PORT:-18080}
trap 'kill $(cat ./*.pid) 2>/dev/null; wait; rm -rf "$scratch"' EXIT

await_ready() {
    curl -sfo /dev/null --retry 20 --retry-delay 1 --retry-all-errors "http://127.0.0.1:$1/readyz"
}

start_replica() {
    mazed --port $((base + $1)) --drain-ms 1500 --log off 2>/dev/null &
    echo $! >"$1.pid"
    await_ready $((base + $1))
}

# shellcheck disable=SC2317
takes_traffic() {
    sleep 2
    curl -s "http://127.0.0.1:$((base + $1))/metrics" | grep -q 'route="/solve",code="200"} [1-9]'
}

for replica in 1 2 3; do
    start_replica $replica
    export "REPLICA_$replica=127.0.0.1:$((base + replica))"
done
PATH=$PATH:/usr/sbin PROXY_BIND=127.0.0.1:$base haproxy -q -f "$top/deploy/haproxy.cfg" >/dev/null &
echo $! >proxy.pid
verdict 'the proxy starts' await_ready "$base"
timeout 120 "${MAZED%/*}/tests/load/traffic" "$base" 64 10000000 300 &
traffic=$!
verdict 'the load arrives' takes_traffic 1

for replica in 1 2 3; do
    kill "$(cat $replica.pid)"
    verdict "replica $replica drains, and exits with 0" wait "$(cat $replica.pid)"
    start_replica $replica
    verdict 'its successor takes traffic' takes_traffic $replica
done
kill -KILL "$(cat 2.pid)" && rm 2.pid
sleep 2
verdict 'the load has run throughout' kill $traffic
verdict 'no request has failed' wait $traffic
finish
