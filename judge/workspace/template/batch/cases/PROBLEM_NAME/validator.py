"""Checks one case, and prints it as solutions are to get it. 42 means valid, and 43 invalid."""

import sys

try:
    (count,), numbers = ([int(word) for word in line.split()] for line in sys.stdin)
    if not 1 <= count <= 100 or len(numbers) != count:
        raise ValueError("there must be n integers, with n from 1 to 100")
    if any(abs(number) > 1000 for number in numbers):
        raise ValueError("each integer must be from -1000 to 1000")
except ValueError as mistake:
    print(mistake, file=sys.stderr)
    sys.exit(43)
print(count)
print(*numbers)
sys.exit(42)
