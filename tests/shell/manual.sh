#!/bin/sh
# Runs the `console` examples of the README and docs/ against a real server, and checks that the
# manual names every setting, option and code. In an example's output, "..." stands for any text
# beside some that is fixed. An example must exit with 0, or with 1 if it shows an error.
. "$(dirname "$0")/tap.sh"

# shellcheck disable=SC2317
prints() {
    pattern=$(sed 's/[][\\*?]/\\&/g; s/\.\.\./*/g' "$1.out")
    [ "$pattern" != '*' ] || { echo '# this would match any output' && return 1; }
    ends_with "$(grep '^mazed: ' "$1.out" | grep -vc -e '^mazed: warning' -e '^mazed: --seed')" "$pattern" \
        "$(sed "s/localhost:8080/127.0.0.1:$port/g" "$1.sh")"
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

expect 0 '' "mazed solve examples/castle.txt --layers=2 --arrows='^v<>' --keys=j --doors=J --portals=P --format=svg |
    cmp - '$top/docs/castle.svg'"

# names FILE PATTERN WORD...: the file matches the pattern with each word in place of its %s.
# shellcheck disable=SC2317,SC2059
names() {
    file=$1 format=$2
    shift 2
    [ $# -gt 0 ] || return 1
    for word; do
        sed 's/\\-/-/g' "$top/$file" | grep -qE -e "$(printf -- "$format" "$word")" ||
            { echo "# $word is missing" && return 1; }
    done
}

flags() {
    for command; do mazed "$command" --help; done | sed -n 's/^  --\([a-z_-]*\).*/\1/p'
}

settings=$(flags serve)
options=$(flags solve diffuse check batch generate pack checker validator statement)
codes=$(sed -n 's/^ *X([A-Z_]*, [0-9, ]*"\([a-z_]*\)".*/\1/p' "$top/src/base/report.h")
errors=$(sed -n 's/^ *X([A-Z_]*, [0-9]*, "\([a-z_]*\)".*/\1/p' "$top/src/base/report.h")
metrics=$(curl -s "$url/metrics" | sed -n 's/^# TYPE \([a-z_]*\) .*/\1/p')
# shellcheck disable=SC2016,SC2086
{
    verdict 'every setting has a row in the docs' names docs/operations.md '^[|] [^|]*`--%s`' $settings
    verdict 'every metric has a row in the docs' names docs/operations.md '^[|] [^|]*`%s`' $metrics
    verdict 'every option has a row in the docs' names docs/api.md '^[|] [^|]*`%s`' $options
    verdict 'every code has a row in the docs' names docs/api.md '^[|] .*`%s`' $codes
    verdict 'every option is a parameter in openapi.yaml' names openapi.yaml '(^ +|[-{] ?)name: %s(,|$)' $options
    verdict 'every code is listed in openapi.yaml' names openapi.yaml '[[ ]%s[],]' $codes
    verdict 'every error has its place on the page about the API' names src/web/api.html 'id="%s"' $errors
    verdict 'every flag has an entry in the man page' names docs/mazed.1 '^[.]BR? .*--%s( |$)' $settings $options
}
stop
finish
