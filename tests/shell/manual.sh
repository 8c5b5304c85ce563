#!/bin/sh
# Runs the `console` examples of the README and docs/ against a real server, and checks that the
# manual names every setting, option and code. In an example's output, "..." stands for any text.
. "$(dirname "$0")/tap.sh"

# shellcheck disable=SC2317
prints() {
    pattern=$(sed 's/[][\\*?]/\\&/g; s/\.\.\./*/g' "$1.out")
    ends_with 0 "$pattern" "$(sed "s/localhost:8080/127.0.0.1:$port/g" "$1.sh"); true"
}

serve
for page in "$top/README.md" "$top"/docs/*.md; do
    rm -f example-*
    awk '/^```/ { inside = $0 == "```console"; next }
         !inside { next }
         sub(/^\$ /, "") { file = sprintf("example-%03d", ++n); printf "" >(file ".out"); more = 1 }
         { print >(file (more ? ".sh" : ".out")); more = more && /[\\|]$/ }' "$page"
    for example in example-*.sh; do
        [ ! -f "$example" ] || verdict "${page##*/}: $(head -n 1 "$example" | tr -d '#')" prints "${example%.sh}"
    done
done

# names FILE PREFIX WORD...
# shellcheck disable=SC2317
names() {
    file=$1 prefix=$2
    shift 2
    [ $# -gt 0 ] || return 1
    for word; do
        sed 's/\\-/-/g' "$top/$file" | grep -qwF -e "$prefix$word" || { echo "# $word is missing" && return 1; }
    done
}

flags() {
    for command; do mazed "$command" --help; done | sed -n 's/^  --\([a-z_-]*\).*/\1/p'
}

settings=$(flags serve)
options=$(flags solve diffuse check generate pack)
codes=$(sed -n 's/^ *X([A-Z_]*, [0-9, ]*"\([a-z_]*\)".*/\1/p' "$top/src/base/report.h")
metrics=$(curl -s "$url/metrics" | sed -n 's/^# TYPE \([a-z_]*\) .*/\1/p')
# shellcheck disable=SC2086
{
    verdict 'every setting is in the docs' names docs/operations.md -- $settings
    verdict 'every metric is in the docs' names docs/operations.md '' $metrics
    verdict 'every option and code is in the docs' names docs/api.md '' $options $codes
    verdict 'every option and code is in openapi.yaml' names openapi.yaml '' $options $codes
    verdict 'every flag is in the man page' names docs/mazed.1 -- $settings $options
}
stop
finish
