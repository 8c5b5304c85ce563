#!/bin/sh
# make soak: a million mixed requests over 1,000 connections. It stops after 15 minutes at most.
. "$(dirname "$0")/../shell/tap.sh"

descriptors() { find "/proc/$server/fd" -mindepth 1 | wc -l; }
resident_mib() { awk '/^VmRSS/ { print int($2 / 1024) }' "/proc/$server/status"; }

# shellcheck disable=SC3045
ulimit -n 4096
serve
before=$(descriptors)
timeout 900 "${MAZED%/*}/tests/load/traffic" "$port" 1000 1000000 1500 &
traffic=$!
while sleep 2 && kill -0 $traffic 2>/dev/null; do resident_mib; done >samples
verdict 'every reply is right' wait $traffic

middle=$(($(wc -l <samples) / 2))
early=$(head -n $middle samples | sort -n | tail -n 1)
late=$(tail -n $middle samples | sort -n | tail -n 1)
verdict "memory is flat: at most $early MiB in the first half, $late in the second" \
    [ "$late" -le $((early * 5 / 4)) ]
sleep 2
verdict "no descriptor is lost: $before before" [ "$(descriptors)" = "$before" ]
expect 0 '*mazed_memory_bytes 0*' "curl -s $url/metrics"
if command -v promtool >/dev/null; then
    expect 0 '' "curl -s $url/metrics | promtool check metrics"
else
    skip 'there is no promtool'
fi
stop
finish
