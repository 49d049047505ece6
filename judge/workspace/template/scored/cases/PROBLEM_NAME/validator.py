"""Checks one case against the bound in "validator_args". 42 means valid, and 43 invalid."""

import sys

largest = int(sys.argv[1])
try:
    (count,), numbers = ([int(word) for word in line.split()] for line in sys.stdin)
    if not 1 <= count <= 100 or len(numbers) != count:
        raise ValueError("there must be n integers, with n from 1 to 100")
    if min(numbers) < 0 or max(numbers) > largest:
        raise ValueError(f"each integer must be from 0 to {largest}")
except ValueError as mistake:
    print(mistake, file=sys.stderr)
    sys.exit(43)
print(count)
print(*numbers)
sys.exit(42)
