"""The harness's own cost, and that of other judges where they are on the PATH."""

import itertools
import json
import shutil
import statistics
import sys
from pathlib import Path

from rig import SOURCE_ROOT, Command, Rig, report, tool

CASES = 1000
TINY_SOLUTION = """#include <iostream>
int main() { long a, b; std::cin >> a >> b; std::cout << a + b << '\\n'; }
"""


def make_pairs(folder: Path, count: int, answer_extension: str = "out") -> list[Path]:
    folder.mkdir(parents=True)
    for index in range(count):
        (folder / f"{index:05}.in").write_text(f"{index} 1\n")
        (folder / f"{index:05}.{answer_extension}").write_text(f"{index + 1}\n")
    return sorted(folder.glob("*.in"))


def make_package(folder: Path, settings: str, statements: str) -> Path:
    """The same cases as a Kattis package, which is what two of the peers read."""
    make_pairs(folder / "data/secret", CASES, "ans")
    (folder / "submissions/accepted").mkdir(parents=True)
    (folder / "submissions/accepted/tiny.cpp").write_text(TINY_SOLUTION)
    (folder / "problem.yaml").write_text(settings)
    (folder / statements).mkdir()
    (folder / statements / "problem.en.tex").write_text("\\problemname{Sum}\n")
    return folder


def measure_peers(rig: Rig, pairs: Path, program: Path, inputs: list[Path]) -> None:
    identity = "name: Sum\nuuid: 00000000-0000-4000-8000-000000000000\n"
    modern = f"problem_format_version: 2025-09\n{identity}limits:\n  time_limit: 1.0\n"
    peers: dict[str, tuple[Command, Path]] = {
        "oj": (["test", "-c", program, "-d", pairs], rig.scratch),
        "verifyproblem": ([".", "-p", "submissions", "-t", "1"],
                          make_package(rig.scratch / "legacy", identity, "problem_statement")),
        "bt": (["run", "--no-generate", "--jobs", "1"],
               make_package(rig.scratch / "modern", modern, "statement")),
    }
    once = Rig(rig.build, rig.scratch, rounds=1)
    for name, (arguments, folder) in peers.items():
        if shutil.which(name) is None:
            continue
        try:
            report(f"Peer: `{name}` on those cases, against the plain build's bare loop",
                   once.ratio(lambda: rig.spawn([tool(name), *arguments], folder=folder)[0].wall_ms,
                              lambda: rig.wall_ms([program], inputs)))
        except RuntimeError as error:
            print(f"{name} is on the PATH, but could not be measured:\n{error}", file=sys.stderr)


def measure_cases(rig: Rig, source: Path) -> None:
    pairs = rig.scratch / "pairs"
    inputs = make_pairs(pairs, CASES)
    one_job = rig.judge("run", pairs, source, "--jobs", "1")
    rig.spawn(one_job)
    [same_binary] = (rig.scratch / "cache/builds").glob("*/program")
    plain_binary = rig.plain_build(source)

    def judged() -> float:
        return rig.wall_ms(one_job)

    report("1,000 tiny cases, against the bare loop on the same binary",
           rig.ratio(judged, lambda: rig.wall_ms([same_binary], inputs)), at_most=1.8)
    report("The same, against the bare loop on a plain `g++ -O2` build",
           rig.ratio(judged, lambda: rig.wall_ms([plain_binary], inputs)), at_most=1.0)
    measure_peers(rig, pairs, plain_binary, inputs)
    two_jobs = rig.judge("run", pairs, source, "--jobs", "2")
    report("One job, against two", rig.ratio(judged, lambda: rig.wall_ms(two_jobs)), at_least=1.6)

    def typical_ms(command: Command) -> float:
        return statistics.median(run.wall_ms for run in rig.spawn(command, inputs[:20]))

    make_pairs(rig.scratch / "single", 1)
    single = rig.judge("run", rig.scratch / "single", source)
    report("One cached case, whole command, against one bare spawn of the same binary",
           rig.ratio(lambda: typical_ms(single), lambda: typical_ms([same_binary])), at_most=20)


def measure_growth(rig: Rig, source: Path) -> None:
    def judging(folder: str, solutions: int) -> Command:
        return rig.judge("run", rig.scratch / folder, *[source] * solutions, "--jobs", "1")

    make_pairs(rig.scratch / "many", 10 * CASES)
    base = judging("pairs", 1)
    few_rounds = Rig(rig.build, rig.scratch, min(rig.rounds, 3))
    for what, tenfold in ("cases", judging("many", 1)), ("solutions", judging("pairs", 10)):
        growth_kib = rig.spawn(tenfold)[0].memory_kib - rig.spawn(base)[0].memory_kib
        report(f"Ten times the {what} (memory grows by {growth_kib * 1024 / (9 * CASES):,.0f} "
               "bytes for each added run)",
               few_rounds.ratio(lambda: rig.wall_ms(tenfold), lambda: rig.wall_ms(base)),
               at_most=11)


def measure_edit_to_verdict(rig: Rig) -> None:
    plain = (SOURCE_ROOT / "solutions/dots-and-boxes/plain.cpp").read_text()
    source = rig.scratch / "edited.cpp"
    edits = itertools.count()

    def edit_and_judge() -> float:
        source.write_text(f"#include <bits/stdc++.h>\n{plain}\nint edit = {next(edits)};\n")
        return rig.wall_ms(rig.judge("run", "dots-and-boxes", source))

    compile_alone: Command = [tool("g++"), "-O2", source, "-o", rig.scratch / "edited"]
    report("Edit to verdict on 140 cases, against a plain `g++ -O2` compile alone",
           rig.ratio(edit_and_judge, lambda: rig.wall_ms(compile_alone)), at_most=0.5)


def measure_stress(rig: Rig) -> None:
    seconds = 2
    solution = SOURCE_ROOT / "solutions/dots-and-boxes/plain.cpp"
    generator = rig.plain_build(SOURCE_ROOT / "generators/dots-and-boxes.cpp", "-static")
    solver = rig.plain_build(solution, "-static")
    inputs = 100 * [SOURCE_ROOT / "cases/dots-and-boxes/fixed/example.in"]
    result = rig.scratch / "stress.json"

    def searched() -> float:
        rig.spawn(rig.judge("stress", "dots-and-boxes", solution, "--for", str(seconds),
                            "--jobs", "1", "--json", result))
        return 1000 * seconds / float(json.loads(result.read_text())["tried"])

    def started() -> float:
        # The loop takes only programs that exit with 0, so the solver stands in for the validator.
        return (rig.wall_ms([generator, "1", "3"], inputs)
                + 3 * rig.wall_ms([solver], inputs)) / len(inputs)

    report("One input of `stress`, against the bare loop on its four programs",
           rig.ratio(searched, started))


def measure_edits(rig: Rig, source: Path) -> None:
    seconds = 2
    package = make_package(rig.scratch / "edited", "", "problem_statement")
    (package / ".timelimit").write_text("1")
    (package / "input_validators").mkdir()
    (package / "input_validators/sum.ctd").write_text("INT(0, 10^9) SPACE INT(0, 10^9) NEWLINE")
    solver = rig.plain_build(source, "-static")
    inputs = sorted(package.glob("data/secret/*.in"))[:100]
    result = rig.scratch / "edits.json"

    def searched() -> float:
        rig.spawn(rig.judge("stress", package, source, "--for", str(seconds), "--jobs", "1",
                            "--json", result))
        return 1000 * seconds / float(json.loads(result.read_text())["tried"])

    report("One valid input of `stress` with no generator, against the bare loop on three programs",
           rig.ratio(searched, lambda: 3 * rig.wall_ms([solver], inputs) / len(inputs)))


def measure(rig: Rig) -> None:
    source = rig.scratch / "tiny.cpp"
    source.write_text(TINY_SOLUTION)
    measure_cases(rig, source)
    measure_growth(rig, source)
    measure_edit_to_verdict(rig)
    measure_stress(rig)
    measure_edits(rig, source)
