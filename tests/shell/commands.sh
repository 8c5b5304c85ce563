#!/bin/sh
# The command line.
# shellcheck disable=SC2016
. "$(dirname "$0")/tap.sh"

expect 0 16 'mazed solve examples/sample.txt'
for flags in '--k 6' '--k=6' '-k 6' '-k=6' '--K=6' '-K 6 -' '- --k 6' '--k 6 -- -' '--echo --k=6' \
    '-Strict=true --k 6' '--deadline_ms 9000 --k=6' '--Deadline_MS 9000 --k=6' '--wall -\* --k 6'; do
    expect 0 18 "mazed solve $flags <examples/sample.txt"
done
expect 0 2 'echo "SXE" | mazed solve --wall -x --floor X'
expect 2 '*"dur"*' 'mazed solve --dur=1,1'
expect 2 '*k must be*' 'mazed solve --k'
expect 0 '{"answer":"16",*"timings":*}' 'mazed solve --format=json -- examples/sample.txt'
expect 0 20312088 'mazed diffuse examples/points.txt'
expect 0 13 'mazed diffuse --sources=0,0 --time=2 --deadline_ms=60000'
expect 0 'mazed: warning: skipped_text: *1' 'printf "Input\nSE\n" | mazed solve'
expect 0 '[1-9]*' 'mazed generate --kind=gates --seed=3 | mazed solve --strict'
expect 1 'mazed: bad_symbol at 1:2: *' 'echo "S?E" | mazed solve'
expect 1 '*Cannot read nowhere*' 'mazed solve nowhere'
expect 1 '*cannot write*' 'mazed generate >/dev/full'
expect 2 '*"goal"*' 'mazed solve --gaol=1,1'
expect 2 '*one argument too many*' 'mazed solve a b'
expect 2 '*nearest is "solve"*' 'mazed slove'
expect 0 'mazed [0-9]*' 'mazed --version'
expect 0 '*--max-body*' 'mazed --help'
expect 0 '*--durations*' 'mazed solve --help'
expect 0 '*INPUT OUTPUT*' 'mazed check --help'

for answer in 15 16 x '16 R1W4D1W4D3R3'; do echo "$answer" >"${answer##* }.out"; done
expect 0 'ok *ok *' 'mazed check examples/sample.txt R1W4D1W4D3R3.out 16.out'
printf '\357\273\27716\n' >marked.out
expect 0 'ok *' 'mazed check examples/sample.txt 16.out marked.out'
expect 1 'wrong answer *size_on_arrival*' 'mazed check examples/sample.txt 15.out 16.out'
expect 2 'wrong output format *' 'mazed check examples/sample.txt x.out'
expect 3 'FAIL *ANSWER*' 'mazed check examples/sample.txt x.out 15.out'
expect 3 'FAIL *' 'mazed check /dev/null 16.out'
expect 2 'wrong output format *' 'mazed check examples/sample.txt nowhere'
expect 2 'wrong output format *route*' 'mazed check --needs_route examples/sample.txt 16.out 16.out'
expect 1 'wrong answer *' 'mazed check --testset t --group g examples/sample.txt 15.out 16.out report -appes'
expect 0 '*<result outcome="wrong-answer">The number is not right.*</result>' 'cat report'
expect 3 'FAIL *REPORT*' 'mazed check examples/sample.txt 16.out 16.out nowhere/report'
expect 1 0 'mazed check examples/sample.txt 15.out 2>&1 | grep -c 16'
expect 3 'FAIL *usage*' 'mazed check examples/sample.txt'
expect 1 'wrong answer *' 'mazed check --task=diffuse examples/points.txt 16.out'

expect 0 '*No errors detected*' 'mazed pack --count=10 --seed=5 >tests.zip && unzip -t tests.zip'
expect 0 '' 'mazed pack --count=10 --seed=5 | cmp - tests.zip'
unzip -q tests.zip -d tests
for i in 1 2 3 4 5 6 7 8 9 10; do
    expect 0 'ok *' "mazed check --strict tests/$i.in tests/$i.out"
done

if unshare -rn true 2>/dev/null; then
    expect 0 16 'unshare -rn mazed solve examples/sample.txt'
    expect 0 'ok *' 'unshare -rn mazed check examples/sample.txt 16.out'
    expect 0 '' 'unshare -rn mazed pack --count=10 --seed=5 | cmp - tests.zip'
else
    skip 'network namespaces are not allowed here'
fi

expect 2 '*--port is "70000"*' 'mazed --port=70000'
expect 2 '*MAZED_MAX_BODY is "1X"*' 'MAZED_MAX_BODY=1X mazed'
# The variables are read before the token, so this error shows that they passed.
expect 2 '*token file nowhere*' 'MAZED_PORT=tcp://127.0.0.1:80 MAZED_SERVICE_HOST=x mazed --token-file=nowhere'
expect 2 '*MAZED_PORT is "udp:*' 'MAZED_PORT=udp://127.0.0.1:80 mazed --token-file=nowhere'
expect 2 '*--port is "70000"*' 'mazed -PORT 70000'
expect 2 '*--port is ""*' 'mazed --port'
expect 2 '*nearest is --workers*' 'mazed serve --worker 2'
expect 2 '*without a path*' 'mazed --cors-origin=https://judge.example/'
expect 2 '*MAZED_TOKEN*' 'MAZED_TOKEN= mazed'
expect 2 '*token file nowhere*' 'mazed --token-file=nowhere'

echo sesame >token
serve --token-file token
expect 0 401 'curl -so /dev/null -w "%{http_code}" "$url/generate"'
expect 0 '30 10*' 'curl -sH "Authorization: Bearer sesame" "$url/generate?format=text"'
expect 1 '*cannot listen*in use*' 'mazed --port "$port"'
expect 0 '' 'MAZED_PORT=$port MAZED_HOST=0.0.0.0 mazed health'
stop
expect 1 '*not healthy*' 'mazed health --port "$port"'

if grep -qs ' lo$' /proc/net/if_inet6; then
    serve --host ::1
    expect 0 ok 'curl -sg "$url/livez"'
    stop
else
    skip 'there is no IPv6 loopback'
fi
finish
