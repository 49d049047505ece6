"""Checks one case, which only the interactor reads. 42 means valid, and 43 invalid."""

import re
import sys

secret = sys.stdin.read().strip()
if not re.fullmatch("[1-9][0-9]{0,2}|1000", secret):
    print("the secret must be from 1 to 1000", file=sys.stderr)
    sys.exit(43)
print(secret)
sys.exit(42)
