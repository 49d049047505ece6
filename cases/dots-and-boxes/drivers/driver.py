"""Calls dots_and_boxes on the case and writes the scores to descriptor 3."""
import sys


def is_whole(score):
    return isinstance(score, (int, float)) and score % 1 == 0


def main():
    moves = tuple(tuple(map(int, line.split())) for line in sys.stdin)
    from solution import dots_and_boxes

    scores = dots_and_boxes(moves)
    if scores is None:
        return
    if not (isinstance(scores, (tuple, list)) and len(scores) == 2 and all(map(is_whole, scores))):
        sys.exit(f"dots_and_boxes must return a tuple or list of two integers, not {scores!r}")
    with open(3, "w") as answer:
        answer.write("%d %d\n" % tuple(scores))


main()
