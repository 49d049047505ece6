"""Records what a release of the judge writes and answers, for compatibility_test.cpp."""

import argparse
import json
import os
import re
import shlex
import shutil
import subprocess
import tarfile
import tempfile
from pathlib import Path

from record_club import record_club

COMMANDS = """run try bundle listen submit board history stress audit hack bench diff merge serve
member backup list show case check init new doctor""".split()

LARGEST = "input()\nprint(max(map(int, input().split())))\n"
SUM = "print(sum(map(int, input().split())))\n"

FILES = {
    "languages.json": json.dumps({"format": 1, "languages": {
        "c": {"compile_seconds": 40},
        "dash": {"name": "Dash", "extensions": [".dash"], "package": "dash", "tools": ["dash"],
                 "processes": True, "needs_lf": True, "probe": "true\n",
                 "run": ["{dash}", "{dir}/{source}"]},
        "snake": {"like": "python", "name": "Snake"},
        # The judge has this ID, and the next entry's extension.
        "awk": {"name": "Mawk", "extensions": [".awk"], "package": "mawk", "tools": ["mawk"],
                "probe": "BEGIN {}\n", "run": ["{mawk}", "-f", "{dir}/{source}"]},
        "pypp": {"like": "python", "name": "Python, preprocessed", "extensions": [".pp"]},
        "adder": {"like": "python", "name": "Adder", "extensions": [".adder"],
                  "gives_way": True}}}),
    "mine.py": LARGEST,
    "shorter.py": LARGEST.replace(", ", ","),
    "mine.dash": "read n; tr ' ' '\\n' | sort -n | tail -n 1\n",
    "function.py": "safe_squares_rooks=lambda n,r:(n-len({*dict(r)}))*(n-len({c for _,c in r}))",
    "crashes.py": LARGEST + "exit(1)\n",
    "unfinished.c": "not C\n",
    "sum.py": SUM,
    "sum.txt": SUM,
    "sum.awk": "{ print $1 + $2 }\n",
    "sum.pp": SUM,
    "sum.adder": SUM,
    "three.py": "print(3)\n",
    "found.in": "2\n-7 -8\n",
    "negative.in": "-7 8\n",
    "hello.txt": "Hello\n",
    "hello.sh": "echo Hello",
    "hello.py": "print('Hello')#\u00e9\n",
    "hello-again.py": "print('Hello')",
    "contest/judge.json": json.dumps({"include": ["lib"], "time-limit": 5, "keep_going": True}),
    "contest/lib/adding.py": "add = sum\n",
    "contest/a/main.py": "from adding import add\nprint(add(map(int, input().split())))\n",
    "contest/a/1.in": "1 2\n",
    "contest/a/1.ans": "3\n",
    "generator.py": "import sys\nprint(int(sys.argv[1]) % 3 + 1, 2)\n",
    "kattis.py": "import sys\n"
                 "sys.exit(42 if input() == open(sys.argv[2]).read().strip() else 43)\n",
    "testlib.py": "import sys\nsys.exit(open(sys.argv[2]).read() != open(sys.argv[3]).read())\n",
    "pairs/1.in": "1 2\r\n",
    "pairs/1.out": "3\r\n",
    "pairs/test/2.in": "20 22",
    "pairs/test/2.ans": "42",
    "package/problem.yaml": "name: Sum\nvalidator_flags: float_tolerance 0.1\n",
    "package/data/sample/1.in": "1 2\n",
    "package/data/sample/1.ans": "3\n",
    "package/data/secret/testdata.yaml": "output_validator_flags: case_sensitive\n",
    "package/data/secret/deep/2.in": "20 22\n",
    "package/data/secret/deep/2.ans": "42.0\n",
    "package/data/secret/deep/2.files/unused.txt": "text\n",
    "package/input_validators/two.py": "exit(42 if len(input().split()) == 2 else 43)\n",
    "package/submissions/accepted/sum.py": SUM,
    "package/submissions/wrong_answer/three.py": "print(3)\n",
    "collection/talk/problem.yaml":
        "problem_format_version: 2025-09\ntype: interactive\nlimits: {time_limit: 5}\n",
    "collection/talk/data/secret/1.in": "\n",
    "collection/talk/data/secret/1.ans": "\n",
    "collection/talk/output_validator/ask.py":
        "print(1, 2, flush=True)\nexit(42 + (input() != '3'))\n",
    "collection/talk/submissions/accepted/sum.py": SUM,
    "collection/points/problem.yaml":
        "problem_format_version: 2025-09\ntype: scoring\nlimits: {time_limit: 5}\n",
    "collection/points/data/secret/small/test_group.yaml": "max_score: 30\n",
    "collection/points/data/secret/small/1.in": "1 2\n",
    "collection/points/data/secret/small/1.ans": "3\n",
    "collection/points/data/secret/large/test_group.yaml": "max_score: 70\n",
    "collection/points/data/secret/large/1.in": "20 22\n",
    "collection/points/data/secret/large/1.ans": "42\n",
    "collection/points/submissions/accepted/sum.py": SUM,
    "collection/points/submissions/wrong_answer/three.py": "print(3)\n",
    "cases/parts/problem.json": json.dumps({
        "format": 1, "title": "Parts", "reference": "plain.py",
        "groups": {"small": {"points": 30}, "large": {"points": 70, "needs": ["small"]}}}),
    "cases/parts/validator.py": "exit(42 if len(input().split()) == 2 else 43)\n",
    "cases/parts/small/1.in": "1 2\n",
    "cases/parts/small/1.ans": "3\n",
    "cases/parts/large/1.in": "20 22\n",
    "cases/parts/large/1.ans": "42\n",
    "solutions/parts/plain.py": SUM,
    "solutions/parts/partially_accepted/three.py": "print(3)\n",
}

# What a user of the release has stored.
SETUP = """
new largest
submit largest mine.py
submit largest mine.dash --author red
submit largest mine.py --language snake
submit rooks function.py
stress largest solutions/largest/wrong_answer/starts_at_zero.cpp --save minus
hack largest found.in --name found
new hello --kind fixed-output --answer hello.txt
submit hello hello.py --author red
submit hello hello.sh --author "Blue Team"
submit hello hello-again.py --author red --name hello
submit parts sum.awk --author red
run largest --json reports/run.json
run largest --shard 1/2 --json reports/1.json
run largest --shard 2/2 --json reports/2.json
run package --time-limit 5 --json reports/package.json
run parts --json reports/parts.json
run parts --shard 1/2 --shard-by solution --json reports/solutions-1.json
run parts --shard 2/2 --shard-by solution --json reports/solutions-2.json
run collection --shard 1/2 --shard-by problem --json reports/problems-1.json
run collection --shard 2/2 --shard-by problem --json reports/problems-2.json
"""

# What a script of theirs may call, in this order.
CALLS = """
list --json -
list rooks --root . --cache-dir cache --json -
show largest --seed 2
case largest random/003 --seed 7
case largest random/003 --seed 010 --answer
case dots-and-boxes random/017 --seed 1e3
case rooks fixed
check pairs pairs/1.in pairs/1.out --json -
check pairs pairs/1.in pairs/test/2.ans --compare lines --json -
check largest cases/largest/fixed/example.in pairs/1.out --reference mine.py --json -
run dots-and-boxes solutions/dots-and-boxes/golf.cpp --json -
run dots-and-boxes solutions/dots-and-boxes/golf.fn.py --case fixed --json -
run logic-dots solutions/logic-dots/fast.cpp --json -
run rooks solutions/rooks/fast.cpp --json -
run rooks solutions/rooks/function.fn.py --case fixed --case random/001 --seed 7 --json -
run rooks function.py --style function --case fixed --json -
run largest --json - --junit out.xml --html out.html
run largest --keep-going --jobs 1 --time-limit=2.5 --memory-limit 512 --json -
run largest crashes.py unfinished.c --json -
run largest --ignore-exit --isolation none --json - -- crashes.py
run largest --baseline reports/run.json --strict-bytes --json -
run pairs sum.py three.py --json -
run pairs sum.txt --language python --tolerance 1e-6 --json -
run pairs sum.py --compare exact --json -
run pairs sum.py --checker kattis.py --json -
run pairs sum.py --checker testlib.py --checker-protocol testlib --json -
run pairs sum.py --checker testlib.py --json -
run package --time-limit 5 --baseline reports/package.json --json -
run collection/talk --json -
run collection/points --json -
run parts --baseline reports/parts.json --json -
run parts three.py --reuse
run pairs sum.awk sum.pp sum.adder --json -
run contest/a/main.py --json -
try contest/a/main.py contest/a/1.in
bundle contest/a/main.py
run largest missing.py --json -
run nowhere
run largest --no-such-option
run parts --shard 2/2 --shard-by solution --json -
merge reports/1.json reports/2.json --json - --junit out.xml --html out.html
merge reports/solutions-1.json reports/solutions-2.json --json -
merge reports/problems-1.json reports/problems-2.json --json -
merge reports/1.json
run largest --json new.json
diff reports/run.json new.json --strict-bytes
diff reports/run.json reports/package.json --json -
board largest --json -
board largest --sort time --markdown --seed 2 --time-limit 5 --memory-limit 512
board parts --json -
board hello --sort chars --html out.html --json -
board hello --by author --json -
history hello --json -
audit parts --for 0 --json -
hack parts negative.in
stress largest mine.py --slowest --for 0.1
stress largest solutions/largest/wrong_answer/starts_at_zero.cpp --shrink-for 60 --json -
stress pairs three.py --generator generator.py --reference sum.py --shrink-for 0 --json -
stress largest mine.py --for 0.1 --case random/000 --json -
bench largest mine.py crashes.py --case fixed --for 0.1 --html out.html --json -
bench largest mine.py mine.py --case fixed --for 0.001 --fail-if-slower 5
submit largest shorter.py --name mine --seed 3 --keep-going
submit largest mine.py
submit largest mine.py --replace
submit largest crashes.py
submit largest mine.py --time-limit 99
new another
run another --json -
doctor
"""


class Release:
    def __init__(self, judge: Path) -> None:
        self.judge = judge.resolve()

    def call(self, words: list[str], folder: Path) -> "subprocess.CompletedProcess[str]":
        without_git_name = {"GIT_CONFIG_GLOBAL": "/dev/null", "GIT_CONFIG_NOSYSTEM": "1"}
        return subprocess.run([self.judge, *words], cwd=folder, capture_output=True, text=True,
                              env=os.environ | without_git_name)

    def make_workspace(self, workspace: Path) -> None:
        self.call(["init", workspace.name], workspace.parent).check_returncode()
        for name, text in FILES.items():
            (workspace / name).parent.mkdir(parents=True, exist_ok=True)
            (workspace / name).write_bytes(text.encode())
        for line in SETUP.strip().splitlines():
            finished = self.call(shlex.split(line), workspace)
            if finished.returncode != int(line.startswith("stress")):
                raise RuntimeError(f"{line}: {finished.stdout}{finished.stderr}")

    def record_call(self, line: str, workspace: Path) -> dict[str, object]:
        words = shlex.split(line)
        finished = self.call(words, workspace)
        record: dict[str, object] = {"words": words, "exit": finished.returncode}
        if "-" in words and finished.stdout:
            record["report"] = json.loads(finished.stdout)
        if words[0] in ("case", "try"):
            record["printed"] = finished.stdout
        return record

    def options_of(self, command: str) -> list[str]:
        return re.findall(r"^  (--[a-z-]+)", self.call([command, "--help"], Path()).stdout, re.M)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("judge", type=Path, help="the release's program")
    parser.add_argument("archive", type=Path, help="the .tar.gz to make")
    arguments = parser.parse_args()
    release = Release(arguments.judge)

    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        release.make_workspace(scratch / "workspace")
        shutil.copytree(scratch / "workspace", scratch / "copy")
        calls = [release.record_call(line, scratch / "copy") for line in CALLS.strip().splitlines()]
        (scratch / "calls.json").write_text(json.dumps(calls))
        (scratch / "options.json").write_text(
            json.dumps({command: release.options_of(command) for command in COMMANDS}))
        (scratch / "club.json").write_text(json.dumps(record_club(release.judge, scratch / "club")))
        with tarfile.open(arguments.archive, "x:gz") as archive:
            for part in "workspace", "calls.json", "options.json", "club", "club.json":
                archive.add(scratch / part, part)


if __name__ == "__main__":
    main()
