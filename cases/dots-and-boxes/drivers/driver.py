"""Calls dots_and_boxes on the case and writes the scores to descriptor 3."""
import contextlib
import importlib.util
import sys


def is_whole(score):
    return isinstance(score, (int, float)) and score % 1 == 0


def load_function():
    spec = importlib.util.find_spec("solution")
    solution = sys.modules["solution"] = importlib.util.module_from_spec(spec)
    with contextlib.suppress(SystemExit):  # such as ends a self-test at the top level
        spec.loader.exec_module(solution)
    if not hasattr(solution, "dots_and_boxes"):
        sys.exit("driver: the file defines no function dots_and_boxes at its top level")
    return solution.dots_and_boxes


def main():
    moves = tuple(tuple(map(int, line.split())) for line in sys.stdin)
    scores = load_function()(moves)
    if scores is None:
        return
    if not (isinstance(scores, (tuple, list)) and len(scores) == 2 and all(map(is_whole, scores))):
        sys.exit("driver: dots_and_boxes must return a tuple or list of two integers, "
                 f"not {scores!r}")
    with open(3, "w") as answer:
        answer.write("%d %d\n" % tuple(scores))


main()
