"""Plays games with a small network and labels a sample of their positions with a large one."""

from __future__ import annotations

import argparse
import ctypes
import time
from collections.abc import Iterator
from pathlib import Path

import torch
import torch.nn.functional as F
from torch import Tensor

from device import DEVICE, GPU
from rows import Batch, gather, save
from teacher import Teacher, read

GPU_BATCH = {19: 512, 13: 1024, 9: 2048}
VALUES = 9  # a teacher of version 8 lacks the last two, which are its expected errors
SURE = -20.0  # as such an error, before the softplus


class Games:
    """The games of games/, with the buffers that they read and write."""

    def __init__(self, library: Path, count: int, frame: int, seed: int) -> None:
        self.lib = ctypes.CDLL(str(library.resolve()))
        self.planes = torch.zeros(count, frame, frame, dtype=torch.int32, pin_memory=GPU)
        self.globals = torch.zeros(count, 19, pin_memory=GPU)
        self.verdicts = torch.zeros(count, frame * frame + 3, pin_memory=GPU)
        self.kept = self.planes.clone(), self.globals.clone()
        self.lib.Start(count, frame, seed, *self.pointers(self.planes, self.globals))

    @staticmethod
    def pointers(*tensors: Tensor) -> list[ctypes.c_void_p]:
        return [ctypes.c_void_p(t.data_ptr()) for t in tensors]

    def judge(self, mover: Teacher) -> None:
        policy, values, own = mover(
            self.planes.to(DEVICE, non_blocking=True), self.globals.to(DEVICE, non_blocking=True)
        )
        verdicts = torch.cat(
            [policy[:, 0], 20 * values[:, 5:6], own.abs().sum(1, keepdim=True) / mover.area], 1
        )
        self.verdicts.copy_(verdicts.nan_to_num(), non_blocking=True)

    def step(self) -> list[Tensor]:
        n = self.lib.Step(*self.pointers(self.verdicts, self.planes, self.globals, *self.kept))
        return [t[:n].pin_memory() if GPU else t[:n].clone() for t in self.kept]


def completed(policy: Tensor, values: Tensor, own: Tensor) -> tuple[Tensor, Tensor, Tensor]:
    """An old teacher's one policy serves as the optimistic one too, and it is taken to be sure of itself."""
    return policy.expand(-1, 2, -1), F.pad(values, (0, VALUES - values.shape[1]), value=SURE), own


class Labeller:
    """A network that moves and one that labels."""

    def __init__(self, library: Path, mover: Path, teacher: Path) -> None:
        self.library = library
        self.mover, self.teacher = (Teacher(read(p), DEVICE) for p in (mover, teacher))

    def batches(self, frame: int, seed: int, at_once: int | None = None) -> Iterator[Batch]:
        """Labels without end, from so many games at once. It ends any earlier games."""
        batch = GPU_BATCH[frame] if GPU else 16
        # A CPU makes so few moves that many games at once would never leave the opening.
        games = Games(self.library, at_once or (3 * batch if GPU else 4), frame, seed)
        planes, globals_ = games.planes[:0].to(DEVICE), games.globals[:0].to(DEVICE)
        while True:
            games.judge(self.mover)
            judged = torch.cuda.current_stream().record_event() if GPU else None
            while len(planes) >= batch:  # the teacher runs while the games move
                p, g, planes, globals_ = planes[:batch], globals_[:batch], planes[batch:], globals_[batch:]
                policy, values, own = completed(*self.teacher(p, g))
                yield p.clone(), g.clone(), policy.half(), values, (own * 127).round().to(torch.int8)
            if judged:
                judged.synchronize()
            p, g = games.step()
            planes = torch.cat([planes, p.to(DEVICE, non_blocking=True)])
            globals_ = torch.cat([globals_, g.to(DEVICE, non_blocking=True)])


def for_seconds(batches: Iterator[Batch], seconds: float) -> Iterator[Batch]:
    """At least one batch, and more until the time is up."""
    deadline = time.time() + seconds
    yield next(batches)
    while time.time() < deadline:
        yield next(batches)


def stage(text: str) -> tuple[int, int]:
    frame, seconds = map(int, text.split(":"))
    if frame not in GPU_BATCH:
        raise argparse.ArgumentTypeError(f"a frame is 9, 13 or 19, not {frame}")
    return frame, seconds


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    for name in ("library", "mover", "teacher", "out"):
        parser.add_argument(f"--{name}", type=Path, required=True)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument(
        "plan", type=stage, nargs="+", help="FRAME:SECONDS, such as 19:400; a frame is 9, 13 or 19"
    )
    args = parser.parse_args()
    labeller = Labeller(args.library, args.mover, args.teacher)
    for frame, seconds in args.plan:
        columns = gather(for_seconds(labeller.batches(frame, args.seed), seconds))
        save(columns, args.out, frame, str(args.seed))
        print(f"frame {frame}: {len(columns[0])} rows", flush=True)


if __name__ == "__main__":
    main()
