"""Tengen's answer to the exercise: look a few moves ahead, and follow every chase to its end.

Start reading at place_stone, at the bottom. To be quick, a set of points is kept
as the bits of one integer: (x, y) is bit 8 * y + x. Then | is union, & is
intersection, and a shift moves every point at once. The unused eighth column
stops a shift from wrapping round the edge.
"""

from __future__ import annotations

import time
from collections.abc import Iterable, Iterator
from contextlib import suppress

SIZE = 7
ROW = SIZE + 1
BOARD = sum(1 << (ROW * y + x) for x in range(SIZE) for y in range(SIZE))

WIN = 1000
GROUP_COST = 30  # in points of room: stones that stay connected are hard to capture
MAX_DEPTH = 3  # free moves to look ahead; forced replies and ataris come on top
MAX_ATARIS = 8  # how far a chase is followed
SECONDS = 0.6  # on a slow computer, the search stops short


def to_bits(points: Iterable[tuple[int, int]]) -> int:
    return sum(1 << (ROW * y + x) for x, y in points)


def each(points: int) -> Iterator[int]:
    """Yield the points of a set one at a time."""
    while points:
        lowest = points & -points
        yield lowest
        points ^= lowest


def count(points: int) -> int:
    return bin(points).count("1")


def grow(points: int) -> int:
    """Return the points together with their neighbours."""
    return (points | points << 1 | points >> 1 | points << ROW | points >> ROW) & BOARD


def liberties_by_group(stones: int, free: int) -> list[int]:
    found = []
    while stones:
        group = stones & -stones
        while (larger := grow(group) & stones) != group:
            group = larger
        found.append(grow(group) & free)
        stones ^= group
    return found


def lead_in_room(mine: int, theirs: int, free: int) -> int:
    """Count the free points that are nearer to us than to them, less the reverse.

    Nobody may pass, so between careful players the one with less room runs out
    of safe moves first.
    """
    lead = 0
    while mine | theirs:  # Both sides spread over the free points, a step at a time.
        mine, theirs = grow(mine) & free, grow(theirs) & free
        free &= ~(mine | theirs)
        mine, theirs = mine & ~theirs, theirs & ~mine
        lead += count(mine) - count(theirs)
    return lead


def search(mine: int, theirs: int, depth: int, alpha: int, beta: int, deadline: float) -> int:
    """Return how good the position is for the player to move, whose stones are `mine`.

    This is alpha-beta search: the player is already sure of alpha and the opponent
    will not allow more than beta, so values outside that range need not be exact.
    """
    if time.monotonic() > deadline:
        raise TimeoutError
    free = BOARD & ~(mine | theirs)
    their_groups = liberties_by_group(theirs, free)
    if any(count(liberties) <= 1 for liberties in their_groups):
        return WIN + depth  # We capture, and the sooner the better.

    my_groups = liberties_by_group(mine, free)
    for liberties in my_groups:
        if count(liberties) == 1:  # We must escape, so this move costs no depth.
            return -search(theirs, mine | liberties, depth, -beta, -alpha, deadline)

    ataris = 0
    for liberties in their_groups:
        if count(liberties) == 2:
            ataris |= liberties
    if depth > 0:
        contact = grow(theirs) & free
        moves = [*each(ataris), *each(contact & ~ataris), *each(free & ~contact)]
    else:  # Far enough: settle for the position as it is, unless a chase does better.
        extra_groups = len(my_groups) - len(their_groups)
        alpha = max(alpha, lead_in_room(mine, theirs, free) - GROUP_COST * extra_groups)
        moves = list(each(ataris)) if depth > -MAX_ATARIS else []

    for move in moves:
        if alpha >= beta:
            break
        alpha = max(alpha, -search(theirs, mine | move, depth - 1, -beta, -alpha, deadline))
    return alpha


def best_move(mine: int, theirs: int) -> int:
    deadline = time.monotonic() + SECONDS
    free = BOARD & ~(mine | theirs)
    for liberties in liberties_by_group(theirs, free) + liberties_by_group(mine, free):
        if count(liberties) == 1:  # Capture, or else escape.
            return liberties

    # Even in a lost game, do not take our own last liberty while there is a choice.
    moves = [move for move in each(free) if all(liberties_by_group(mine | move, free ^ move))]
    moves = moves or list(each(free))

    # Search deeper and deeper, with the best move so far at the front of the list.
    with suppress(TimeoutError):
        for depth in range(MAX_DEPTH):
            best = -2 * WIN
            for move in moves.copy():
                value = -search(theirs, mine | move, depth, -2 * WIN, -best, deadline)
                if value > best:
                    best = value
                    moves.remove(move)
                    moves.insert(0, move)
    return moves[0]


def place_stone(colour: str, black: set[tuple[int, int]], white: set[tuple[int, int]]) -> tuple[int, int]:
    """Return the point on which colour, "black" or "white", should play."""
    mine, theirs = (black, white) if colour == "black" else (white, black)
    y, x = divmod(best_move(to_bits(mine), to_bits(theirs)).bit_length() - 1, ROW)
    return x, y
