"""A bot that looks one move ahead: it captures, or escapes, or else gains liberties."""

from __future__ import annotations

import random

SIZE = 7
POINTS = {(x, y) for x in range(SIZE) for y in range(SIZE)}
NEIGHBOURS = {(x, y): {(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)} & POINTS for x, y in POINTS}


def liberties(
    stone: tuple[int, int], friends: set[tuple[int, int]], free: set[tuple[int, int]]
) -> set[tuple[int, int]]:
    """Return the free points next to the group that a stone belongs to."""
    group, found = [stone], set()
    for member in group:  # The list grows while we walk along it.
        found |= NEIGHBOURS[member] & free
        group += [point for point in NEIGHBOURS[member] & friends if point not in group]
    return found


def place_stone(colour: str, black: set[tuple[int, int]], white: set[tuple[int, int]]) -> tuple[int, int]:
    mine, theirs = (black, white) if colour == "black" else (white, black)
    free = POINTS - black - white

    # A group's last liberty is where to capture it or, if it is ours, to escape.
    for stones in (theirs, mine):
        for stone in stones:
            left = liberties(stone, stones, free)
            if len(left) == 1:
                return left.pop()

    candidates = sorted(free)
    random.shuffle(candidates)  # max takes the first of equals
    return max(candidates, key=lambda point: len(liberties(point, mine, free - {point})))
