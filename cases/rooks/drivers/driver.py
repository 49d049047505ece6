"""Calls safe_squares_rooks on the case and writes the count to descriptor 3."""
import contextlib
import importlib.util
import sys


def read_case():
    numbers = map(int, sys.stdin.buffer.read().split())
    return next(numbers), list(zip(numbers, numbers))


def load_function():
    spec = importlib.util.find_spec("solution")
    solution = sys.modules["solution"] = importlib.util.module_from_spec(spec)
    with contextlib.suppress(SystemExit):  # such as ends a self-test at the top level
        spec.loader.exec_module(solution)
    if not hasattr(solution, "safe_squares_rooks"):
        sys.exit("driver: the file defines no function safe_squares_rooks at its top level")
    return solution.safe_squares_rooks


def main():
    n, rooks = read_case()
    count = load_function()(n, rooks)
    if count is None:
        return
    if not isinstance(count, (int, float)) or count % 1 != 0:
        sys.exit(f"driver: safe_squares_rooks must return an integer, not {count!r}")
    with open(3, "w") as answer:
        answer.write("%d\n" % count)


main()
