"""A bot to start from: copy this file under your own name, and improve it.

The board is 7 by 7. A point is (x, y), from (0, 0) at the top left to (6, 6) at
the bottom right. The first to capture a stone wins.

Try it with:  tengen atari check starter.py
"""

from __future__ import annotations

SIZE = 7


def neighbours(point: tuple[int, int]) -> list[tuple[int, int]]:
    """Return the two to four points next to a point, along the lines."""
    x, y = point
    around = [(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)]
    return [(i, j) for i, j in around if 0 <= i < SIZE and 0 <= j < SIZE]


def place_stone(colour: str, black: set[tuple[int, int]], white: set[tuple[int, int]]) -> tuple[int, int]:
    """Return a free point for colour, which is "black" or "white"."""
    theirs = white if colour == "black" else black
    free = [(x, y) for y in range(SIZE) for x in range(SIZE) if (x, y) not in black | white]

    # This bot only leans on the opponent. Each of these steps makes it stronger:
    #   1. Find the group that a stone belongs to, and that group's liberties.
    #   2. If an opposing group has one liberty left, play there and win.
    #   3. If a group of yours has one liberty left, play there to save it.
    #   4. Never leave a group of yours with fewer than two liberties.
    for point in free:
        if any(neighbour in theirs for neighbour in neighbours(point)):
            return point
    return free[len(free) // 2]


# Tests go here, where they run with `python3 starter.py` but not during a game.
if __name__ == "__main__":
    print(place_stone("white", {(3, 3)}, set()))
