"""Plays games with a small network and labels a sample of their positions with a large one."""

from __future__ import annotations

import argparse
import ctypes
import time
from pathlib import Path

import numpy as np
import torch
from torch import Tensor

from device import DEVICE, GPU
from teacher import Teacher, read

GPU_BATCH = {19: 512, 13: 1024, 9: 2048}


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


def label(games: Games, mover: Teacher, teacher: Teacher, batch: int, seconds: float) -> dict[str, Tensor]:
    planes, globals_ = games.planes[:0].to(DEVICE), games.globals[:0].to(DEVICE)
    rows: list[tuple[Tensor, ...]] = []
    deadline = time.time() + seconds
    while time.time() < deadline:
        games.judge(mover)
        judged = torch.cuda.current_stream().record_event() if GPU else None
        while len(planes) >= batch:  # the teacher runs while the games move
            p, g, planes, globals_ = planes[:batch], globals_[:batch], planes[batch:], globals_[batch:]
            policy, values, own = teacher(p, g)
            rows.append((p.clone(), g.clone(), policy.half(), values, (own * 127).round().to(torch.int8)))
        if judged:
            judged.synchronize()
        p, g = games.step()
        planes = torch.cat([planes, p.to(DEVICE, non_blocking=True)])
        globals_ = torch.cat([globals_, g.to(DEVICE, non_blocking=True)])
    if not rows:
        raise SystemExit(f"no batch was labelled in {seconds} s: give it longer")
    columns = map(torch.cat, zip(*rows, strict=True))
    data = dict(zip(["planes", "globals", "policy", "values", "own"], columns, strict=True))
    finite = data["values"].isfinite().all(1) & data["policy"].sum((1, 2), dtype=torch.float32).isfinite()
    print(
        f"{int(finite.sum())} of {len(finite)} labels are finite, {len(finite) / seconds:.0f}/s", flush=True
    )
    return {k: v[finite].cpu() for k, v in data.items()}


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
    torch.backends.cudnn.benchmark = True
    mover, teacher = (Teacher(read(p), DEVICE) for p in (args.mover, args.teacher))
    if len(teacher.net["p2"]) < 2:
        raise SystemExit("the teacher has no optimistic policy: choose a network of version 12 or later")
    args.out.mkdir(parents=True, exist_ok=True)
    for frame, seconds in args.plan:
        batch = GPU_BATCH[frame] if GPU else 16
        data = label(Games(args.library, 3 * batch, frame, args.seed), mover, teacher, batch, seconds)
        for key, values in data.items():
            np.save(args.out / f"{frame}-{args.seed}-{key}.npy", values.numpy())


if __name__ == "__main__":
    main()
