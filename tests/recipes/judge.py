"""judge.py MAZED RECIPES: makes a pack for each recipe of the manual, and judges solutions on it.

The jury's answers and the right solutions must pass every test, and each wrong solution must fail one.
It prints what goes otherwise, and then how many packs and solutions it has tried.
"""

import io
import json
import pathlib
import re
import shlex
import subprocess
import sys
import zipfile

from solutions import SOLUTIONS

SEEDS = 4
LARGEST_SIDE = 20  # so that the solutions take little time
RECIPE = r"^\*\*([^*]*?)[,.][^*]*\*\*[^\n]*\nTests: `([^`]*)`\n\n```console\n\$ printf '([^']*)' \|\s+mazed (\w+) ((?:[^\n]*\\\n)*[^\n]*)"


def mazed(*arguments, text):
    done = subprocess.run([sys.argv[1], *arguments], input=text.encode(), capture_output=True, check=False)
    if done.returncode or re.search(rb"assumed|tests_omitted", done.stderr) and arguments[0] == "pack":
        print(*arguments, done.stderr.decode())
    return done.stdout


def count_failures(package, outputs):
    items = [{"text": package.read(f"{i + 1}.in").decode(), "output": output} for i, output in enumerate(outputs)]
    request = json.loads(package.read("options.json")) | {"op": "check", "items": items}
    verdicts = mazed("batch", text=json.dumps(request)).decode().split()
    assert len(verdicts) == len(outputs), verdicts
    return len(outputs) - verdicts.count("accepted")


packs = solutions = 0
for name, limits, sample, task, options in re.findall(RECIPE, pathlib.Path(sys.argv[2]).read_text("utf-8"), re.M):
    limits = re.sub(r"--n=\d+", f"--n={LARGEST_SIDE}", limits)
    flags = shlex.split(f"--task={task} {options} {limits}".replace("\\\n", ""))
    solution, mistakes = SOLUTIONS.get(name, (None, ()))
    for seed in range(SEEDS if solution else 1):
        package = zipfile.ZipFile(io.BytesIO(mazed("pack", "-", *flags, f"--seed={seed}", text=sample.replace("\\n", "\n"))))
        tests, answers = ([package.read(f"{i + 1}.{ending}").decode() for i in range(20)] for ending in ("in", "out"))
        if count_failures(package, answers):
            print(f"{name}, seed {seed}: an answer is rejected")
        for mistake in (None, *mistakes) if solution else ():
            failures = count_failures(package, [solution(test, mistake) for test in tests])
            if bool(failures) != bool(mistake):
                print(f"{name}, seed {seed}: the solution with the mistake {mistake} fails {failures} tests")
    packs += 1
    solutions += 1 + len(mistakes) if solution else 0
print(f"{packs} recipes, {solutions} solutions")
