#!/bin/sh
# Unpacks the package for each judge, builds its programs as the judge would, and runs them.
# shellcheck disable=SC2016
. "$(dirname "$0")/tap.sh"

# shellcheck disable=SC2317
unpack() {
    folder=$1
    shift
    mazed pack --count=10 "$@" >"$folder.zip" && unzip -q "$folder.zip" -d "$folder"
}

# accepted PACKAGE COMMAND...: prints on how many tests the package accepts the command's output.
# shellcheck disable=SC2317
accepted() {
    package=$1
    shift
    for input in "$package"/data/*/*.in; do
        "$@" <"$input" >output
        if [ -x "$package/checker" ]; then
            "$package/checker" "$input" "${input%.in}.ans" . <output >/dev/null 2>&1
            [ $? != 42 ] || echo
        else
            ! cmp -s output "${input%.in}.ans" || echo
        fi
    done | wc -l
}

cxx='c++ -std=c++14 -Wall -Wextra -Werror -O1'
expect 0 '' 'unpack walker --judge=icpc --needs_route'
expect 0 '' 'unpack ink --judge=icpc --task=diffuse'
expect 0 '' "$cxx walker/output_validators/checker/checker.cpp -o walker/checker"
for package in walker ink; do
    expect 0 '*\\problemname{*\\problemname{*' "cat $package/problem_statement/*.tex"
    expect 0 '' "$cxx $package/input_validators/validator/validator.cpp -o validator"
    expect 0 42 "for input in $package/data/*/*.in; do ./validator <\$input; echo \$?; done | uniq"
    expect 0 10 "accepted $package python3 $package/submissions/accepted/solution.py"
    expect 0 10 "$cxx $package/submissions/accepted/solution.cpp && accepted $package ./a.out"
    for wrong in "$package"/submissions/wrong_answer/*; do
        expect 0 '[0-8]' "$cxx $wrong && accepted $package ./a.out"
    done
done

# A wrong solution makes the very mistake that it is named for.
expect 0 '' 'unpack hydro --judge=hydro'
expect 0 100 'awk "/score:/ { sum += \$2 } END { print sum }" hydro/config.yaml'
# shellcheck disable=SC2317
diagnose() {
    for input in hydro/*.in; do
        printf ',{"op":"check","text":"%s","output":"%s"}' "$(sed 's/$/\\n/' "$input" | tr -d '\n')" \
            "$(./a.out <"$input")"
    done | sed 's/^,/[/; s/$/]/' | mazed batch --diagnose --format=json | sed 's/.*"diagnosis"//' |
        grep -o '"code":"[a-z_]*"'
}
for mistake in size_on_arrival never_waits; do
    expect 0 "\"code\":\"$mistake\"" "$cxx hydro/wrong_$mistake.cpp && diagnose"
done

cp examples/sample.txt in
echo 16 >ans
echo '15 R1W4D1W3D3R3' >early
# checks JUDGE ARGUMENTS STATUSES: for a right, a wrong and a broken output in the place of OUT.
checks() {
    expect 0 '' "mazed checker --judge=$1 | cc -std=c11 -x c - -o checker"
    expect 0 "$3" "for OUT in ans early in; do ./checker $2 <\$OUT >/dev/null 2>&1; printf %s \$?; done"
}
checks plain '--testset t in $OUT ans report -appes' 012
expect 0 '*outcome="presentation-error"*' 'cat report'
checks luogu 'in $OUT ans' 011
checks hustoj 'in ans $OUT' 012
checks qingdaou 'in $OUT' 011
expect 1 'wrong answer The move at time 9 to \[4, 3\] *' './checker in early'
expect 3 'FAIL *' './checker early early'

expect 0 '*archive: tests.zip*bridged*10.out*' \
    'unpack dmoj --judge=dmoj --needs_route && cat dmoj/init.yml && unzip -l dmoj/tests.zip'
expect 0 '*10.in:*timeLimit: 3000*' 'unpack luogu --judge=luogu && cat luogu/config.yml'
expect 0 '' 'unpack hustoj --judge=hustoj --needs_route && cmp hustoj/sample.in in && test -s hustoj/spj.cc'
finish
