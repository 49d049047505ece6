"""What one mutant costs an audit. The cases catch every one, so no time goes on hunting them."""

import json
import subprocess
from pathlib import Path

from rig import Command, Rig, report, tool

STEPS = range(20)
IN_CPP = "".join([
    "#include <iostream>\n",
    *(f"unsigned step_{i}(unsigned h) {{ return (h * {31 + i} + 7) ^ (h / 5); }}\n" for i in STEPS),
    "int main() {\n    unsigned h;\n    std::cin >> h;\n",
    *(f"    h = step_{i}(h);\n" for i in STEPS),
    "    std::cout << h << '\\n';\n}\n"])
IN_PYTHON = "".join([
    "h = eval(input())\n",
    *(f"h = (h * {31 + i} + 7) % 1000003 ^ h // 5\n" for i in STEPS),
    "print(h)\n"])


def make_answered_pairs(folder: Path, solver: Command) -> list[Path]:
    folder.mkdir()
    for index in range(10):
        text = f"{987654 * (index + 1)}\n"
        (folder / f"{index}.in").write_text(text)
        (folder / f"{index}.out").write_text(subprocess.check_output(solver, input=text, text=True))
    return sorted(folder.glob("*.in"))


def mutant_ms(rig: Rig, pairs: Path, source: Path) -> float:
    """The whole audit's time, shared among its mutants."""
    result = rig.scratch / "audit.json"
    total_ms = rig.wall_ms(
        rig.judge("audit", pairs, source, "--for", "600", "--jobs", "1", "--json", result))
    mutants = json.loads(result.read_text())["mutants"]
    if mutants["tried"] != mutants["total"]:
        raise RuntimeError(f"the audit of {source.name} left mutants untried")
    return total_ms / float(mutants["tried"])


def measure_cpp(rig: Rig) -> None:
    source, pairs = rig.scratch / "steps.cpp", rig.scratch / "steps-cpp"
    source.write_text(IN_CPP)
    make_answered_pairs(pairs, [rig.plain_build(source)])
    compile_alone: Command = [tool("g++"), "-O2", source, "-o", rig.scratch / "steps"]
    report("One C++ mutant of `audit`, against a plain `g++ -O2` compile alone",
           rig.ratio(lambda: mutant_ms(rig, pairs, source), lambda: rig.wall_ms(compile_alone)),
           at_most=0.1)


def measure_python(rig: Rig) -> None:
    source, pairs = rig.scratch / "steps.py", rig.scratch / "steps-python"
    source.write_text(IN_PYTHON)
    # A version manager's shim would flatter the ratio.
    interpreter = subprocess.check_output(
        [tool("python3"), "-c", "import sys; print(sys.executable)"], text=True).strip()
    inputs = make_answered_pairs(pairs, [interpreter, source])
    report("One Python mutant, which needs one run, against one bare run of the interpreter",
           rig.ratio(lambda: mutant_ms(rig, pairs, source),
                     lambda: rig.wall_ms([interpreter, source], inputs) / len(inputs)))


def measure(rig: Rig) -> None:
    few_rounds = Rig(rig.build, rig.scratch, min(rig.rounds, 3))
    measure_cpp(few_rounds)
    measure_python(few_rounds)
