#!/bin/sh
# Requests a second and latency over loopback, from wrk with 16 connections; then a batch.
. "$(dirname "$0")/../shell/tap.sh"

command -v wrk >/dev/null || { echo 'The HTTP benchmark needs wrk.' >&2 && exit 1; }
cp examples/sample.txt sample
for kind in scatter labyrinth; do mazed generate --kind=$kind --n=300 --k=1000 >$kind; done
mazed generate --kind=scatter --n=300 --k=10 >direct

cat >post.lua <<'LUA'
function init(arguments)
  wrk.method, wrk.body = "POST", io.open(arguments[1]):read("*a")
end
function done(summary, latency)
  assert(summary.errors.status + summary.errors.read + summary.errors.timeout == 0, "errors")
  print(string.format("=%.0f %.2f %.2f", summary.requests / summary.duration * 1e6,
    latency:percentile(50) / 1000, latency:percentile(99) / 1000))
end
LUA

# load CONNECTIONS TARGET FILE: prints the rate, and the median and 99th percentile in milliseconds.
load() {
    wrk --threads 1 --connections "$1" --duration 3s --script post.lua "$url$2" -- "$3" | sed -n 's/^=//p'
}

row='%-12s %8s %10s %10s %10s\n'
# shellcheck disable=SC2059,SC2046
{
    printf "\n$row" maze workers requests/s 'median ms' 'p99 ms'
    for workers in 1 2; do
        serve --workers $workers
        for maze in sample direct scatter labyrinth; do
            printf "$row" $maze $workers $(load 16 '/solve?path=moves' $maze)
        done
        stop >/dev/null
    done
}

awk '{ text = text $0 "\\n" }
     END { for (i = 0; i < 1000; i++) printf "%s{\"text\":\"%s\"}", i ? "," : "[", text; print "]" }' \
    sample >items
serve
echo "$(load 1 /solve sample) $(load 1 /batch items)" |
    awk '{ printf "\n1,000 samples on one connection: %.1f ms singly, %.1f ms as a batch\n", 1e6 / $1, 1e3 / $4 }'
stop >/dev/null
