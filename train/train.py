"""Fits a new student to label.py's rows for a given time, in one run or several."""

from __future__ import annotations

import argparse
import time
from pathlib import Path

import torch

from device import DEVICE
from export import export
from files import replacing
from rows import Rows
from student import Student
from trainer import Trainer, describe


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rows", type=Path, required=True)
    parser.add_argument("--out", type=Path, help="the network file to write")
    parser.add_argument("--state", type=Path, help="resumed from if it exists, then written")
    parser.add_argument("--frames", type=int, nargs="+", default=[19, 13, 9])
    parser.add_argument("--blocks", type=int, default=7)
    parser.add_argument("--channels", type=int, default=192)
    parser.add_argument("--seconds", type=float, default=0, help="this run's length, start-up included")
    parser.add_argument("--span", type=float, nargs=2, default=[0, 1], help="this run's part of the schedule")
    parser.add_argument(
        "--rate", type=float, nargs="+", default=[0.002], help="several: try each from the same start"
    )
    parser.add_argument(
        "--trial-seconds", type=float, help="training time for each rate, in place of --seconds"
    )
    return parser.parse_args()


def main() -> None:
    started, args = time.time(), parse_arguments()
    torch.manual_seed(int(1000 * args.span[0]))
    net = Student(args.blocks, args.channels).to(DEVICE)
    trainer = Trainer(net, {f: Rows(args.rows, f) for f in args.frames})
    resumed = args.state and args.state.exists()
    initial = torch.load(args.state) if resumed else [t.clone() for t in trainer.state]
    print(
        f"{sum(p.numel() for p in net.parameters())} parameters, ready after {time.time() - started:.0f} s",
        flush=True,
    )
    for rate in args.rate:
        trainer.restore(initial)
        begin, reported, trainer.seen = time.time(), 0, dict.fromkeys(args.frames, 0)
        length, count = args.trial_seconds or started + args.seconds - begin, 0
        if length <= 0:
            raise SystemExit("start-up left no time to train: raise --seconds")
        while (part := (time.time() - begin) / length) < 1:
            progress = args.span[0] + part * (args.span[1] - args.span[0])
            count += 1
            trainer.round(rate * min(1.0, count / (60 if args.span[0] == 0 else 2)) * (1.005 - progress))
            if time.time() - begin > 60 * (reported + 1):
                reported += 1
                print(f"{progress:.2f}", describe(trainer.trained(args.frames[0])), flush=True)
                if args.out and reported % 4 == 0:
                    export(net, args.out)
        print(f"rate {rate}: rows seen {trainer.seen} in {length:.0f} s")
        for frame in args.frames:
            print(f"  {frame} trained ", describe(trainer.trained(frame)))
            print(f"  {frame} held out", describe(trainer.held_out(frame)), flush=True)
    if args.state:
        with replacing(args.state) as draft:
            torch.save(trainer.state, draft)
    if args.out:
        export(net, args.out)


if __name__ == "__main__":
    main()
