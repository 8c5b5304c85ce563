#!/bin/sh
# Unpacks the package for each judge, builds its programs as the judge would, and runs them.
# shellcheck disable=SC2016
. "$(dirname "$0")/tap.sh"

# shellcheck disable=SC2317
unpack() {
    folder=$1
    shift
    mazed pack --count=10 --seed=1 "$@" >"$folder.zip" && unzip -q "$folder.zip" -d "$folder"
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
    for right in "$package"/submissions/accepted/*.cpp; do
        expect 0 10 "$cxx $right && accepted $package ./a.out"
    done
    for wrong in "$package"/submissions/wrong_answer/*; do
        expect 0 '[0-8]' "$cxx $wrong && accepted $package ./a.out"
    done
done

# A wrong solution makes the very mistake that it is named for.
expect 0 '' 'unpack hydro --judge=hydro'
expect 0 100 'awk "/score:/ { sum += \$2 } END { print sum }" hydro/maze/testdata/config.yaml'
# shellcheck disable=SC2317
diagnose() {
    for input in hydro/maze/testdata/*.in; do
        printf ',{"op":"check","text":"%s","output":"%s"}' "$(sed 's/$/\\n/' "$input" | tr -d '\n')" \
            "$(./a.out <"$input")"
    done | sed 's/^,/[/; s/$/]/' | mazed batch --diagnose --format=json | sed 's/.*"diagnosis"//' |
        grep -o '"code":"[a-z_]*"'
}
for mistake in size_on_arrival never_waits; do
    expect 0 "\"code\":\"$mistake\"" "$cxx hydro/maze/testdata/wrong_$mistake.cpp && diagnose"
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
expect 0 'mazed: warning: judge_setup: *spj.cc*' 'unpack hustoj --judge=hustoj --needs_route'
expect 0 '' 'cmp hustoj/maze/testdata/sample.in in && test -s hustoj/maze/testdata/spj.cc'
expect 0 'maze/problem.yaml' 'unzip -Z1 hustoj.zip | head -n 1'
expect 0 '*time: 3000ms*time_limit_rate: {java: 1,*' \
    'mazed pack --judge=hydro --seed=1 >a.zip && unzip -p a.zip maze/testdata/config.yaml'
expect 0 'timelimit=2.5*2.5 s*' 'unpack hard --judge=icpc --hard --time_limit_ms=2500 &&
    cat hard/domjudge-problem.ini hard/problem.html'
expect 0 'hard/submissions/time_limit_exceeded/usual.cpp' 'ls hard/submissions/*/usual.cpp'

# QingdaoU's problem is whole, and its checker speaks the language that is asked for.
expect 0 'mazed: warning: judge_setup: *compile*' 'unpack qingdaou --judge=qingdaou --needs_route --lang=zh'
cat >qingdaou.py <<'END'
import json
problem = json.load(open("qingdaou/1/problem.json", encoding="utf-8"))
assert problem["title"] == "大胖子走迷宫" and "5 ≤ <i>n</i> ≤ 300" in problem["input_description"]["value"]
assert problem["samples"][0]["input"] == open("in").read()
assert sum(test["score"] for test in problem["test_case_score"]) == 100
open("spj.cpp", "w", encoding="utf-8").write(problem["spj"]["code"])
END
expect 1 'wrong answer 时刻 9 走向 \[4, 3\] *' "python3 qingdaou.py && $cxx spj.cpp && ./a.out in early"

# Each statement's sample is its package's.
for lang in en zh; do
    for options in walker:--needs_route ink:--task=diffuse; do
        expect 0 '' "mazed statement --lang=$lang ${options#*:} | awk '/^\`/ { is_in = !is_in; next } is_in' >sample &&
            cat ${options%:*}/data/sample/*.in ${options%:*}/data/sample/*.ans | cmp - sample"
    done
done
expect 0 '*"大胖子走迷宫"*' 'mazed statement'
expect 0 '*too slow*0.5 s and 256 MiB*' 'mazed statement --hard --time_limit_ms=500'
expect 1 '' 'mazed statement | grep -e "^\[" -e "too slow" -e R1W4'

# A sample's package is whole for each judge, and Kattis's has room for the largest answer.
printf '2 3\nS..\n.#.\n' >field
for judge in plain icpc dmoj hydro hustoj qingdaou; do
    expect 0 2 "mazed pack field --task=diffuse --n=9 --judge=$judge 2>/dev/null >a.zip &&
        unzip -Z1 a.zip | grep -c -e validator.cpp -e options.json"
done
expect 0 '*Print the number of cells*' 'unzip -p a.zip 1/problem.json'
expect 0 '*output: 1[0-9]*case_sensitive*' \
    'unpack wide field --judge=icpc --task=diffuse --print={distances} --n=900 2>/dev/null && cat wide/problem.yaml'

expect 0 '28 recipes, 24 solutions' "python3 -B '$top/tests/recipes/judge.py' '$MAZED' '$top/docs/recipes.md'"

# A drawn seed is told, differs each time, and gives the same package again.
expect 0 'mazed: --seed=* gives these tests again; keep it secret' 'mazed pack --count=10 >a.zip'
expect 1 '' 'mazed pack --count=10 2>/dev/null | cmp -s - a.zip'
expect 0 '' 'mazed pack --count=10 "--$(unzip -qz a.zip)" | cmp - a.zip'
finish
