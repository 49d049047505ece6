"""The two fast.cpp solvers against their plain rivals."""

import json
import statistics
import subprocess
from pathlib import Path

from rig import SOURCE_ROOT, Ratio, Rig, report

DATA = Path(__file__).resolve().parent / "solvers"


def unpack_boards(rig: Rig, boards: Path) -> list[Path]:
    folder = rig.scratch / boards.stem
    folder.mkdir()
    for index, line in enumerate(boards.read_text().splitlines()):
        (folder / f"{index:04}.in").write_text(json.loads(line)["input"])
    return sorted(folder.iterdir())


def cpu_ms_of_each(rig: Rig, program: Path, inputs: list[Path]) -> list[float]:
    rounds = [rig.spawn([program], inputs) for _ in range(rig.rounds)]
    return [statistics.median(run.cpu_ms for run in runs) for runs in zip(*rounds)]


def against_budget(milliseconds: float, budget_ms: float) -> Ratio:
    return Ratio(milliseconds / budget_ms, milliseconds, budget_ms)


def measure_logic_dots(rig: Rig, csplib: Path | None) -> None:
    fast = rig.plain_build(SOURCE_ROOT / "solutions/logic-dots/fast.cpp")
    plain = rig.plain_build(SOURCE_ROOT / "solutions/logic-dots/plain.cpp")
    dense = unpack_boards(rig, DATA / "logic-dots-dense.jsonl")
    report("Logic Dots: the plain row search, against `fast.cpp`, over the 24 dense boards",
           Rig(rig.build, rig.scratch, 1).ratio(lambda: rig.wall_ms([plain], dense),
                                                lambda: rig.wall_ms([fast], dense)), at_least=20)
    worst = max(cpu_ms_of_each(rig, fast, unpack_boards(rig, DATA / "logic-dots-worst.jsonl")))
    report("Logic Dots: `fast.cpp` on the worst board found, against 200 ms",
           against_budget(worst, 200), at_most=1)
    if csplib is None:
        return
    trivial = rig.scratch / "trivial.in"
    trivial.write_text("1x1\n1 0 0 0\n1 0 0 0\n4\n" + "    \n" * 4)
    in_turn = [board for real in unpack_boards(rig, csplib) for board in (real, trivial)]
    times = cpu_ms_of_each(rig, fast, in_turn)
    median, start_up = statistics.median(times[::2]), statistics.median(times[1::2])
    report("Logic Dots: `fast.cpp` at the CSPLib median, less its start-up, against 1 ms",
           against_budget(median - start_up, 1), at_most=1)


def measure_rooks(rig: Rig) -> None:
    million = rig.scratch / "million.in"
    million.write_bytes(subprocess.check_output(rig.judge("case", "rooks", "diagonal/000")))
    fast = rig.plain_build(SOURCE_ROOT / "solutions/rooks/fast.cpp")
    with_scanf = rig.plain_build(DATA / "rooks_scanf.cpp")
    report("Rooks: `fast.cpp` on a million rooks, against `scanf`",
           rig.ratio(lambda: rig.wall_ms([fast], [million]),
                     lambda: rig.wall_ms([with_scanf], [million])), at_most=0.2)
