"""Calls safe_squares_rooks on the case and writes the count to descriptor 3."""
import sys


def read_case():
    numbers = map(int, sys.stdin.buffer.read().split())
    return next(numbers), list(zip(numbers, numbers))


def main():
    n, rooks = read_case()
    from solution import safe_squares_rooks

    count = safe_squares_rooks(n, rooks)
    if count is None:
        return
    if not isinstance(count, (int, float)) or count % 1 != 0:
        sys.exit(f"safe_squares_rooks must return an integer, not {count!r}")
    with open(3, "w") as answer:
        answer.write("%d\n" % count)


main()
