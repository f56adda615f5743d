"""Trains our network further within a given time: labels new positions, then fits it to them.

Stop it at any moment, and give the same command to go on. At most a minute's work is done again.
"""

from __future__ import annotations

import argparse
import time
from concurrent.futures import Future, ThreadPoolExecutor
from itertools import chain
from pathlib import Path

import torch

import rows
from device import DEVICE, GPU
from export import export
from files import replacing
from label import Labeller, for_seconds
from load import load
from trainer import Trainer, describe

SHIPPED = Path(__file__).parent.parent / "internal/engine/network/tengen-b7c192.bin.gz"

# Each frame is labelled until this share of the time has passed. The rest is for fitting.
LABEL_UNTIL = {9: 0.04, 13: 0.07, 19: 0.31}
ASIDE = "aside"  # sorts after the numbered files, so these are the rows held out
SAVE_EVERY = 30  # seconds
WARM_UP = 0.02  # of the fitting


class Run:
    """A run's folder, and the time that it has taken over all its starts."""

    def __init__(self, folder: Path, seconds: float) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        self.rows, self.state, self.log = folder / "rows", folder / "state.pt", folder / "log.txt"
        self.seconds, self.began = seconds, time.time()
        if self.log.exists():
            self.began -= float(self.log.read_text().splitlines()[-1].split()[0])

    def spent(self) -> float:
        return time.time() - self.began

    def say(self, text: str) -> None:
        """Each line begins with the seconds spent, from which a later start goes on."""
        line = f"{self.spent():5.0f} s  {text}"
        print(line, flush=True)
        with self.log.open("a") as log:
            print(line, file=log)


def label_aside(run: Run, labeller: Labeller, frame: int, seed: int) -> None:
    """These games are never trained on. They are few, so that they are played to the end."""
    count = rows.held_out_count(frame)
    batches = labeller.batches(frame, seed, at_once=max(2, count // 100))
    columns = rows.gather(rows.at_least(batches, count + rows.BATCH[frame]))  # a few may overflow
    rows.save(tuple(column[:count].clone() for column in columns), run.rows, frame, ASIDE)


def label(run: Run, labeller: Labeller, frame: int, seed: int) -> None:
    if not rows.files(run.rows, frame, ASIDE):
        label_aside(run, labeller, frame, seed)
    number = len(rows.files(run.rows, frame))
    batches = labeller.batches(frame, seed + number)
    saving: list[Future[None]] = []
    with ThreadPoolExecutor(1) as disk:
        while (left := LABEL_UNTIL[frame] * run.seconds - run.spent()) > 0 or number == 1:
            # However short the time, there are as many rows to learn from as to hold out.
            least = rows.at_least(batches, rows.held_out_count(frame) if number == 1 else 0)
            columns = rows.gather(chain(least, for_seconds(batches, min(left, SAVE_EVERY))))
            saving.append(disk.submit(rows.save, columns, run.rows, frame, str(number)))
            run.say(f"labelled {len(columns[0])} rows of frame {frame}")
            number += 1
    for saved in saving:
        saved.result()


def fit(run: Run, trainer: Trainer, rate: float) -> None:
    """The rate rises briefly and then falls to nothing as the time runs out."""
    progress = 0.0
    if run.state.exists():
        progress, trainer.seen, state = torch.load(run.state)
        trainer.restore(state)
    for frame in trainer.rows:
        run.say(f"at {progress:.0%}, frame {frame} held out: {describe(trainer.held_out(frame))}")
    first, begun = progress, run.spent()
    saved = begun
    while progress < 1:
        trainer.round(rate * min(progress / WARM_UP, 1.005 - progress))
        now = run.spent()
        progress = 1.0 if now >= run.seconds else first + (1 - first) * (now - begun) / (run.seconds - begun)
        if now - saved > SAVE_EVERY or progress == 1:
            with replacing(run.state) as draft:
                torch.save((progress, trainer.seen, trainer.state), draft)
            run.say(f"at {progress:.0%}, frame 19 trained: {describe(trainer.trained(19))}")
            saved = now
    for frame, seen in trainer.seen.items():
        run.say(f"after {seen} rows, frame {frame} held out: {describe(trainer.held_out(frame))}")


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--library", type=Path, required=True, help="built from train/library")
    parser.add_argument(
        "--teacher", type=Path, required=True, help="a KataGo network, best of version 12 or later"
    )
    parser.add_argument("--folder", type=Path, required=True, help="for the rows, the log and the result")
    parser.add_argument("--seconds", type=float, required=True, help="over all starts, labelling included")
    parser.add_argument("--start", type=Path, default=SHIPPED, help="the weights to go on from")
    parser.add_argument(
        "--rate", type=float, default=0.001, help="the highest; a CPU's small batches need less"
    )
    parser.add_argument("--seed", type=int, default=1, help="of the games: give each run its own")
    return parser.parse_args()


def main() -> None:
    args = parse_arguments()
    run = Run(args.folder, args.seconds)
    device = torch.cuda.get_device_name() if GPU else "the CPU"
    run.say(f"{args.start.name} learns from {args.teacher.name} on {device}, PyTorch {torch.__version__}")
    run.say(f"{args.seconds:.0f} s in all, rate {args.rate}, seed {args.seed}")
    if not run.state.exists():
        labeller = Labeller(args.library, args.start, args.teacher)
        for frame in LABEL_UNTIL:
            label(run, labeller, frame, 1_000_000 * args.seed + 10_000 * frame)
    net = load(args.start).to(DEVICE)
    net.round_as_kernels()
    torch.manual_seed(int(run.spent()))
    fit(run, Trainer(net, {frame: rows.Rows(run.rows, frame) for frame in LABEL_UNTIL}), args.rate)
    export(net, args.folder / SHIPPED.name)
    run.say(f"wrote {SHIPPED.name}")


if __name__ == "__main__":
    main()
