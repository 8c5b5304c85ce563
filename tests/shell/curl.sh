#!/bin/sh
# Every way in which the real curl sends a file.
# shellcheck disable=SC2016,SC2034
. "$(dirname "$0")/tap.sh"

# With k = 5 a lost header would give the right answer by chance.
sed '1s/5/6/' examples/sample.txt >maze
iconv -t UTF-16 maze >wide
mazed generate --kind=rooms --n=1500 >large
serve
solve="$url/solve?format=text"

for flags in '-d @maze' '--data-binary @maze' '-F file=@maze' '-F "text=<maze"' '-F maze=@wide' \
    '-F k=6 -F file=@examples/sample.txt' '-T maze' '-T - <maze' '--data-urlencode @maze' \
    '--data-urlencode maze@maze -d path=none' '--data-binary @wide' '--http1.0 -T maze' \
    '--data-binary @maze -H Transfer-Encoding:chunked' '-T maze -H Content-Type:application/json'; do
    expect 0 18 "curl -sS $flags \"\$solve\""
done
if curl --help all | grep -q -e --json; then
    expect 0 18 'curl -sS --json @maze "$solve"'
else
    skip 'this curl has no --json'
fi
for flags in '-d @large' '--data-binary @large' '-F file=@large' '-T - <large'; do
    expect 0 "$(mazed solve large)" "curl -sS $flags \"\$solve\""
done
expect 0 '*line_breaks_lost*--data-binary*' 'curl -sS -d @examples/rooms.txt "$solve"'
expect 0 '*line_breaks_lost*' 'curl -sS -d @examples/points.txt "$url/diffuse"'
expect 0 ok "curl -s $url/%6Civez"
expect 0 '<!doctype*' "curl -s --request-target http://example.test $url"
stop
finish
