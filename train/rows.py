"""Labelled positions, in files and on the device."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from pathlib import Path

import torch
from torch import Tensor

from device import DEVICE, GPU
from files import replacing

# Planes, globals, and the teacher's policy, values and ownership.
Batch = tuple[Tensor, ...]

BATCH = {19: 384, 13: 512, 9: 1024} if GPU else {19: 8, 13: 16, 9: 32}
HELD_OUT = 16  # batches at the end of the last file, in the order of their names


def held_out_count(frame: int) -> int:
    return HELD_OUT * BATCH[frame]


def at_least(batches: Iterator[Batch], count: int) -> Iterator[Batch]:
    """The next batches, until they hold so many rows."""
    while count > 0:
        batch = next(batches)
        count -= len(batch[0])
        yield batch


def gather(batches: Iterable[Batch]) -> Batch:
    """Joins batches, without the rows on which the teacher overflowed."""
    columns = [torch.cat(column) for column in zip(*batches, strict=True)]
    policy, values = columns[2:4]
    finite = values.isfinite().all(1) & policy.sum((1, 2), dtype=torch.float32).isfinite()
    return tuple(column[finite].cpu() for column in columns)


def files(folder: Path, frame: int, name: str = "*") -> list[Path]:
    return sorted(folder.glob(f"{frame}-{name}.pt"))


def save(columns: Batch, folder: Path, frame: int, name: str) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    with replacing(folder / f"{frame}-{name}.pt") as draft:
        torch.save(columns, draft)


class Rows:
    """One frame size's rows, on the device."""

    def __init__(self, folder: Path, frame: int) -> None:
        parts = [torch.load(path, mmap=True) for path in files(folder, frame)]
        if not parts:
            raise SystemExit(f"{folder} has no rows of frame {frame}: label some, or change --frames")
        self.columns = [torch.cat([t.to(DEVICE) for t in column]) for column in zip(*parts, strict=True)]
        self.batch = BATCH[frame]
        self.trained = len(self.columns[0]) - held_out_count(frame)
        if self.trained < self.batch:
            raise SystemExit(f"frame {frame} needs {(HELD_OUT + 1) * self.batch} rows: label for longer")
        grid = torch.arange(frame * frame, device=DEVICE).view(frame, frame)
        self.symmetries = torch.stack([g.rot90(k).flatten() for g in (grid, grid.T) for k in range(4)])

    def take(self, index: Tensor, symmetry: Tensor) -> Batch:
        planes, globals_, policy, values, own = (c[index] for c in self.columns)
        order = self.symmetries[symmetry]
        policy = torch.cat([policy.gather(2, order[:, None].expand(-1, 2, -1)), policy[..., -1:]], 2)
        planes = planes.flatten(1).gather(1, order).view(planes.shape)
        return planes, globals_, policy, values, own.gather(1, order)

    def sample(self) -> Batch:
        """Random rows, each under a random symmetry."""
        index, symmetry = (torch.randint(n, (self.batch,), device=DEVICE) for n in (self.trained, 8))
        return self.take(index, symmetry)

    def held_out(self) -> Iterator[Batch]:
        """The same batches every time."""
        for index in torch.arange(self.trained, len(self.columns[0]), device=DEVICE).split(self.batch):
            yield self.take(index, index % 8)
