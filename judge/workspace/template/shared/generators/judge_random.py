"""The source of every choice that a generator in Python makes.

Each choice is one draw: its offset from the lowest value allowed. `judge stress` finds and shrinks
a failing input by editing the draws. So make one Random, make the lowest value of each choice the
simplest, and print a valid case whatever is drawn.
"""

import atexit
import os
import random
from collections.abc import Iterator, Sequence
from typing import Optional, TypeVar

Item = TypeVar("Item")


class Random:
    def __init__(self, seed: int) -> None:
        self._source = random.Random(seed)
        self._draws: list[int] = []
        self._replay: Optional[Iterator[str]] = None
        if replay := os.environ.get("JUDGE_REPLAY"):
            with open(replay) as file:
                self._replay = iter(file.read().split())
        if record := os.environ.get("JUDGE_RECORD"):
            atexit.register(self._record, record)

    def between(self, low: int, high: int) -> int:
        """An integer from `low` to `high`, both included."""
        if low > high:
            raise ValueError(f"no integer lies between {low} and {high}")
        if self._replay is None:
            draw = self._source.randrange(high - low + 1)
        else:
            draw = min(int(next(self._replay, "0")), high - low)
        self._draws.append(draw)
        return low + draw

    def chance(self, percent: int) -> bool:
        """True `percent` times in a hundred. False is the simpler outcome."""
        return self.between(0, 99) >= 100 - percent

    def pick(self, items: Sequence[Item]) -> Item:
        """One of `items`. The first is the simplest."""
        return items[self.between(0, len(items) - 1)]

    def shuffle(self, items: list[Item]) -> None:
        """Puts `items` in a random order. The order they came in is the simplest."""
        for i in range(len(items) - 1):
            other = self.between(i, len(items) - 1)
            items[i], items[other] = items[other], items[i]

    def _record(self, path: str) -> None:
        with open(path, "w") as file:
            file.writelines(f"{draw}\n" for draw in self._draws)
