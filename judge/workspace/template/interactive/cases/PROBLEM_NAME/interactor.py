"""Called as `interactor INPUT ANSWER FEEDBACK_DIR/`. It reads what the solution prints, and the
solution reads what it prints. 42 accepts, and 43 rejects for the reason on standard error."""

import sys
from typing import NoReturn


def reject(reason: str) -> NoReturn:
    print(reason, file=sys.stderr)
    sys.exit(43)


with open(sys.argv[1]) as file:
    secret = int(file.read())
for _ in range(10):
    try:
        guess = int(sys.stdin.buffer.readline(100))
    except ValueError:
        reject("a guess must be an integer")
    print("higher" if guess < secret else "lower" if guess > secret else "correct", flush=True)
    if guess == secret:
        sys.exit(42)
reject(f"10 guesses did not find {secret}")
