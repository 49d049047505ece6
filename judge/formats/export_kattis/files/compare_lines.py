"""An output validator that compares line by line.

Spaces at the end of a line, and blank lines at the end, do not matter. With a tolerance, the words
of each line are compared, and numbers may be off by that much.
"""

import itertools
import re
import sys
from decimal import Decimal

NUMBER = re.compile(rb"[+-]?([0-9]+\.?[0-9]*|\.[0-9]+)([eE][+-]?[0-9]{1,4})?")
TOLERANCES = dict(zip(sys.argv[4::2], map(Decimal, sys.argv[5::2])))


def is_close(expected: bytes, got: bytes) -> bool:
    if not (NUMBER.fullmatch(expected) and NUMBER.fullmatch(got)):
        return expected == got
    right = Decimal(expected.decode())
    allowed = max(TOLERANCES.get("float_absolute_tolerance", Decimal()),
                  TOLERANCES.get("float_relative_tolerance", Decimal()) * abs(right))
    return abs(right - Decimal(got.decode())) <= allowed


def matches(expected: bytes, got: bytes) -> bool:
    if not TOLERANCES:
        return expected.rstrip() == got.rstrip()
    words, own = expected.split(), got.split()
    return len(words) == len(own) and all(map(is_close, words, own))


def lines_of(text: bytes) -> "list[bytes]":
    return (text[3:] if text.startswith(b"\xef\xbb\xbf") else text).split(b"\n")


with open(sys.argv[2], "rb") as answer:
    pairs = itertools.zip_longest(lines_of(answer.read()), lines_of(sys.stdin.buffer.read()),
                                  fillvalue=b"")
for number, (expected_line, line) in enumerate(pairs, 1):
    if not matches(expected_line, line):
        with open(sys.argv[3] + "/judgemessage.txt", "w") as reason:
            reason.write(f"line {number} differs\n")
        sys.exit(43)
sys.exit(42)
