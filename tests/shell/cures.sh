#!/bin/sh
# Sends input that earns an error or a warning, takes the option that it advises exactly as it is
# shown, and sends the input again with that. Once over HTTP, and once as a command.
. "$(dirname "$0")/tap.sh"

# The last value that is advised for option $1, without the sentence's punctuation. If $1 is empty,
# the first choice.
# shellcheck disable=SC2317
advised() {
    case $1 in '' | --) sed -n 's/.*These readings work://; s/ gives .*//p' && return ;; esac
    grep -oE -e " $1=('[^']*'|[^ \"']*[^ \"'.,;])" | tail -n 1
}

# shellcheck disable=SC2317
over_http() {
    cure=$(curl -s "$url/$1?$2" --data-binary @input | advised "$3")
    query=$(echo "&$2" | sed "s/&$3=[^&]*//")
    reply=$(curl -s "$url/$1?${cure# }$query" --data-binary @input)
    case $reply in '{"answer":"'"$4"'"'*'"warnings":[]'*) return 0 ;; esac
    echo "#$cure: $reply" && return 1
}

# shellcheck disable=SC2317
as_a_command() {
    flags=$(echo "&$2" | sed 's/&$//; s/&/ --/g')
    cure=$(eval "mazed $1 input $flags" 2>&1 | advised "--$3")
    flags=$(echo "$flags" | sed "s/ --$3=[^ ]*//")
    ends_with 0 "$4" "mazed $1 input $flags $cure"
}

# follow OPERATION QUERY INPUT OPTION ANSWER: the cure gives that answer, and no warning.
follow() {
    printf '%b' "$3" >input
    verdict "${4:-the first choice} cures /$1 on $(printf %s "$3" | tr -d '#')" over_http "$1" "$2" "$4" "$5"
    verdict "--${4:-all} cures $1 on the same" as_a_command "$1" "$2" "$4" "$5"
}

serve
winding='.#...\n.#.#.\n.#.#.\n...#.\n'
follow solve '' 'S.#.\n..#.\n.@.E\n' '' 5
follow solve '' 'S*&E\n.*&.\n....\n' '' 7
follow solve '' 'S`E\n.#.\n...\n' '' 2
follow solve '' "S'E\n.#.\n...\n" '' 2
follow solve '' 'S+.E\n.##.\n' '' 3
follow solve '' '▓▓▓\nS░E\n▓░▓\n' '' 2
follow solve '' 'S.#....\n..#.X..\n.......\n' '' 7
follow solve '' '  000\n0   0\n000  \n' '' 6
follow solve '' '1 3 1\n1 5 1\n4 2 1\n' '' 6
follow diffuse 'time=1' '.#.\n.H.\n...\n' '' 4
follow solve '' '..S.\n....\n' goal 2
follow solve '' '....\n.E..\n' start 2
follow diffuse '' '..#\n.#.\n' sources 3
follow solve '' "5 4\n$winding" numbers 13
follow solve '' '3 5 8\nS.X..\n..X..\n....E\n' numbers 6
follow solve '' '5 5\n.....\n.....\n.....\n.....\n.....\n' sizes 8
follow solve '' 'S  \n## \nE  \n' outside 6
follow solve '' '**0\n0**\n' wall 3
follow solve '' '+++\n*++\n' sizes 3
follow solve '' '100\n110\n011\n' '' 4
follow solve '' 'S # #\n# # #\n# # E\n' floor -1
follow diffuse 'time=1' '2 9\n0 0\n5 5\n' numbers 15
follow diffuse 'time=2' '5 0\n9 9\n0 9\n9 0\n20 0\n0 20\n' numbers 77
follow solve 'sizes=1,3&k=0' 'S.E\n' sizes 2
follow solve 'wall=' 'S#E\n...\n' wall 4

# Advice that is no option.
printf '2 5\n0 0\n30 40\n' >points
expect 0 '*Send it to /diffuse*' "curl -s $url/solve --data-binary @points"
expect 1 '*Give it to mazed diffuse*' 'mazed solve points'
expect 0 122 'mazed diffuse points'
expect 1 '*Leave out sources, and the options*' 'mazed diffuse points --goal=0,0'
expect 1 '*Name a file, or send one to standard input.' 'mazed solve'
expect 2 '*The nearest one is "sources".' 'mazed diffuse --start=0,0'
expect 2 '*belongs to another. Leave it out.' 'mazed solve --time=3'
printf 'type octile\nheight 2\nwidth 2\nmap\n@.\n..\n' >map
expect 1 '*Give --start=ROW,COL and --goal=ROW,COL. These*' 'mazed solve map'
expect 1 '*Give --sources=ROW,COL. These*' 'mazed diffuse map'
expect 0 2 'mazed solve map --start=0,1 --goal=1,0'
stop
finish
