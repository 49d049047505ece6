"""Counts the sides of each box, which is known by its top left dot."""
from __future__ import annotations

from math import isqrt


def dots_and_boxes(moves: tuple[tuple[int, int], ...]) -> list[int]:
    n = isqrt(max(map(max, moves)) + 1)
    sides: dict[int, int] = {}
    scores = [0, 0]
    player = 0
    for move in moves:
        low, high = sorted(move)
        closed = 0
        # A box that is off the board never gets four sides.
        for box in low, low - (n if high - low == 1 else 1):
            sides[box] = sides.get(box, 0) + 1
            closed += sides[box] == 4
        scores[player] += closed
        if not closed:
            player = 1 - player
    return scores
