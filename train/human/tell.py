"""Fits how a rank is told from the games that `tools/human signs` wrote, and cross-validates it.

    python train/human/tell.py 9.signs 19.signs --out internal/engine/human

The arithmetic of `weigh` and `tell` is that of internal/engine/human/tell.go.
"""

import argparse
import json
from collections import defaultdict
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

WEAKEST, STRONGEST, MIN_MOVES = 6, 35, 10
SCALES = {9: "Small", 19: "Large"}
FOLDS = 10
Telling = dict[str, Any]


class Game(NamedTuple):
    player: int
    rank: int
    size: int
    single: bool
    run: bool
    signs: np.ndarray


def runs(games: list[Game]) -> list[list[Game]]:
    by_player = defaultdict(list)
    for game in games:
        if game.run:
            by_player[game.player, game.size].append(game)
    return [run for run in by_player.values() if len(run) == 5]


def fit_scale(games: list[Game]) -> tuple[Telling, float]:
    """Returns the scale of one size of board, and the variance of styles on it."""
    means, ranks = np.array([g.signs.mean(0) for g in games]), np.array([g.rank for g in games])
    moves = np.array([len(g.signs) for g in games])
    joint = np.cov(means.T, ranks, aweights=moves)
    signs, with_rank = joint[:-1, :-1], joint[:-1, -1]
    weights = np.linalg.solve(signs + np.diag(signs.diagonal()) * 2 / len(games), with_rank)
    weights *= joint[-1, -1] / (weights @ with_rank)  # so that it is right on average at every rank
    bias = np.average(ranks - means @ weights, weights=moves)
    move = np.mean([(g.signs @ weights).var(ddof=1) for g in games])
    rest = np.average((means @ weights + bias - ranks) ** 2 - move / moves, weights=moves)
    errors = np.array([[g.signs.mean(0) @ weights + bias - g.rank for g in run] for run in runs(games)])
    style = np.mean(errors.mean(1) ** 2 - errors.var(1, ddof=1) / 5)
    return {"Weights": weights.tolist(), "Bias": bias, "Game": max(rest - style, 0), "Move": move}, style


def fit(games: list[Game]) -> Telling:
    scales, styles = zip(*(fit_scale([g for g in games if g.size == size]) for size in SCALES), strict=True)
    ranks = [g.rank for g in games if g.single]
    everyone = {"Mean": np.mean(ranks), "Variance": np.var(ranks), "Style": np.mean(styles)}
    return everyone | dict(zip(SCALES.values(), scales, strict=True))


def weigh(telling: Telling, game: Game) -> tuple[float, float]:
    scale = telling[SCALES[game.size]]
    rank = game.signs.mean(0) @ scale["Weights"] + scale["Bias"]
    return rank, scale["Game"] + scale["Move"] / len(game.signs)


def tell(telling: Telling, games: list[Game]) -> list[int]:
    """Returns the rank, and the strongest and weakest of its range."""
    ranks, variances = np.array([weigh(telling, game) for game in games]).T
    own = 1 / (1 / np.sum(1 / variances) + telling["Style"])
    weight = own + 1 / telling["Variance"]
    middle = (own * np.average(ranks, weights=1 / variances) + telling["Mean"] / telling["Variance"]) / weight
    middle, reach = np.clip(middle, WEAKEST, STRONGEST), 1.2816 / weight**0.5
    return [int(np.clip(round(middle + step), WEAKEST, STRONGEST)) for step in (0, reach, -reach)]


def cross_validate(games: list[Game]) -> None:
    def fold(game: Game) -> int:
        return game.player // 4 % FOLDS  # the held-out players' ids are multiples of 4

    tellings = [fit([g for g in games if fold(g) != k]) for k in range(FOLDS)]
    for size in SCALES:
        own = [g for g in games if g.size == size]
        for name, cases in {"one game": [[g] for g in own if g.single], "five games": runs(own)}.items():
            truth = np.array([np.mean([g.rank for g in case]) for case in cases])
            told, strongest, weakest = np.array([tell(tellings[fold(case[0])], case) for case in cases]).T
            errors, by_median = abs(told - truth), abs(truth - np.median(truth)).mean()
            print(
                f"{size}x{size}, {name}, {len(cases)} cases: mean error {errors.mean():.2f}"
                f" ± {errors.std() / len(cases) ** 0.5:.2f} (the median's {by_median:.2f});"
                f" {np.mean((weakest <= truth) & (truth <= strongest)):.0%} in range,"
                f" which is {np.mean(strongest - weakest):.1f} wide"
            )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("signs", nargs="+", type=Path)
    parser.add_argument("--out", type=Path, required=True, help="the folder of the Go package")
    args = parser.parse_args()
    lines = [json.loads(line) for path in args.signs for line in path.read_text().splitlines()]
    games = [Game(**line | {"signs": np.array(line["signs"] or [])}) for line in lines]
    games = [game for game in games if len(game.signs) >= MIN_MOVES]
    cross_validate(games)
    telling = fit(games)
    (args.out / "telling.json").write_text(json.dumps(telling, indent=1) + "\n")

    # What Go's test must reproduce: the first moves of a game on each size, and what they tell.
    firsts = [next(g._replace(signs=g.signs[:MIN_MOVES]) for g in games if g.size == size) for size in SCALES]
    example = {
        "games": [{"area": g.size**2, "signs": g.signs.tolist(), "want": weigh(telling, g)} for g in firsts],
        "told": tell(telling, firsts),
    }
    (args.out / "testdata" / "told.json").write_text(json.dumps(example) + "\n")


if __name__ == "__main__":
    main()
