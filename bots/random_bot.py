"""The simplest answer to the exercise: any free point."""

from __future__ import annotations

import random

SIZE = 7


def place_stone(colour: str, black: set[tuple[int, int]], white: set[tuple[int, int]]) -> tuple[int, int]:
    points = {(x, y) for x in range(SIZE) for y in range(SIZE)}
    # random.choice needs a list, because a set has no order.
    return random.choice(sorted(points - black - white))
