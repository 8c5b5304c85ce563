# Sourced by the shell tests: TAP, a scratch directory, and a server.
# shellcheck shell=sh disable=SC2034,SC2120
set -u
top=$(cd "${srcdir:-.}" && pwd)
MAZED=${MAZED:-$top/build/mazed}
PATH=${MAZED%/*}:$PATH
export no_proxy='*'
scratch=$(mktemp -d)
server=
trap '[ -z "$server" ] || kill "$server"; rm -rf "$scratch"' EXIT
cp -R "$top/examples" "$scratch" && chmod -R u+w "$scratch" && cd "$scratch" || exit 1
count=0
failures=0

# verdict NAME COMMAND...
verdict() {
    count=$((count + 1))
    name=$1
    shift
    "$@" || { printf 'not ' && failures=$((failures + 1)); }
    printf 'ok %s - %s\n' $count "$name"
}

skip() {
    count=$((count + 1))
    echo "ok $count # SKIP $1"
}

ends_with() {
    output=$(eval "$3" 2>&1 </dev/null)
    status=$?
    # shellcheck disable=SC2254
    case $status:$output in "$1":$2) return 0 ;; esac
    printf 'status %s\n%s\n' "$status" "$output" | sed 's/^/# /'
    return 1
}

# expect STATUS PATTERN COMMAND: the pattern must match both output streams together.
expect() {
    verdict "$3" ends_with "$@"
}

# serve [FLAG...]: sets $url and $port.
serve() {
    rm -f announcement && mkfifo announcement
    mazed --port 0 --log off "$@" 2>announcement &
    server=$!
    exec 9<announcement
    read -r _ _ url <&9
    port=${url##*:}
}

stop() {
    kill "$server"
    cat <&9 >&2
    verdict 'the server exits with 0' wait "$server"
    server=
}

finish() {
    echo "1..$count"
    [ $failures = 0 ]
}
