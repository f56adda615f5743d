"""Fits the model of human play to the rows that `tools/human extract` wrote.

    python train/human/fit.py 9.rows 19.rows --out internal/engine/human

docs/internals/human-play.md explains the method.
"""

import argparse
import json
import random
from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor

# These follow internal/engine/human and tools/human/extract.go.
WIDTHS = CHANNELS, _, _, TERMS = 272, 96, 32, 3
WEAKEST, STRONGEST = 6, 35
SAMPLED = 24
ROW = np.dtype(
    [(name, "<i4") for name in ("player", "rank", "number", "size")]
    + [("chance", "<f4", SAMPLED), ("channels", "<i2", (SAMPLED, CHANNELS))]
)
LOG_POLICY = 202  # the channel
BATCH = 64  # positions from each file


class Batch(NamedTuple):
    channels: Tensor
    rank: Tensor
    chance: Tensor


def take(rows: np.ndarray, which: np.ndarray) -> Batch:
    part = rows[which]
    channels = torch.from_numpy(part["channels"]).view(torch.bfloat16).float()
    return Batch(channels, torch.from_numpy(part["rank"]), torch.from_numpy(part["chance"]))


class Model:
    """Gives each move a logit that is a polynomial in the rank."""

    def __init__(self, sample: Tensor) -> None:
        # Learning on nearly whitened channels takes far fewer passes.
        self.mean, deviation = sample.mean(0), sample.std(0) + 1e-3
        values, vectors = torch.linalg.eigh(((sample - self.mean) / deviation).T.cov())
        self.whiten = vectors * (values + 0.3).rsqrt() @ vectors.T / deviation[:, None]
        self.matrices = [torch.randn(a, b) * 0.5 / a**0.5 for a, b in zip(WIDTHS, WIDTHS[1:], strict=False)]
        self.matrices[-1] *= 0.1
        self.matrices.append(torch.zeros(CHANNELS, TERMS))
        self.biases = [torch.zeros(n) for n in WIDTHS[1:-1]]
        for parameter in self.matrices + self.biases:
            parameter.requires_grad_()

    def layers(self) -> list[Tensor]:
        """The matrices as they are applied. The last is the shortcut, which starts from the policy."""
        first, second, third, shortcut = self.matrices
        start = torch.zeros(CHANNELS, TERMS)
        start[LOG_POLICY, 0] = 0.6
        return [self.whiten @ first, second, third, self.whiten @ shortcut * 0.3 + start]

    def logits(self, channels: Tensor, rank: Tensor, dropout: float = 0) -> Tensor:
        first, second, third, shortcut = self.layers()
        x = channels - self.mean
        hidden = (x @ first + self.biases[0]).relu()
        if dropout:  # the same units for all of a position's moves, which costs less
            hidden = hidden * (torch.rand(len(x), 1, WIDTHS[1]) > dropout) / (1 - dropout)
        terms = (hidden @ second + self.biases[1]).relu() @ third + x @ shortcut
        s = (2 * (rank.clamp(WEAKEST, STRONGEST) - WEAKEST) / (STRONGEST - WEAKEST) - 1)[:, None]
        return terms[..., 0] + s * (terms[..., 1] + s * terms[..., 2])

    def save(self, path: Path) -> None:
        *matrices, shortcut = self.layers()
        parts = []
        for bias, matrix in zip([-self.mean, *self.biases], matrices, strict=True):
            parts += [torch.ones_like(bias), bias, matrix]
        numbers = torch.cat([part.flatten() for part in [*parts, shortcut]])
        path.write_bytes(numbers.detach().numpy().astype("<f4").tobytes())


def loss(model: Model, batch: Batch, dropout: float = 0) -> Tensor:
    """Dividing by each move's chance of being drawn makes the sample stand for the whole board."""
    logits = model.logits(batch.channels, batch.rank, dropout) - batch.chance.clamp(min=1e-9).log()
    return -logits.masked_fill(batch.chance == 0, -torch.inf).log_softmax(1)[:, 0].mean()


def split(rows: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Returns the rows to fit on, and those of a few other players to watch the fit by."""
    usable, watched = rows["chance"][:, 0] > 0, rows["player"] % 28 == 1
    return np.flatnonzero(usable & ~watched), np.flatnonzero(usable & watched)


def fit(files: list[np.ndarray], passes: float, rate: float, decay: float, dropout: float) -> Model:
    fitted, watched = zip(*map(split, files), strict=True)
    samples = [take(rows, which[:1000]) for rows, which in zip(files, fitted, strict=True)]
    model = Model(torch.cat([s.channels[s.chance > 0] for s in samples]))
    steps = int(passes * sum(map(len, fitted)) / BATCH / len(files))
    groups = [{"params": model.matrices}, {"params": model.biases, "weight_decay": 0}]
    optimizer = torch.optim.AdamW(groups, weight_decay=decay, fused=True)
    queues: list[list[int]] = [[] for _ in files]
    for step in range(1, steps + 1):
        for group in optimizer.param_groups:
            group["lr"] = rate * min(step / 50, 1 - step / steps)
        optimizer.zero_grad()
        for rows, which, queue in zip(files, fitted, queues, strict=True):
            if len(queue) < BATCH:
                queue += random.sample(which.tolist(), len(which))
            loss(model, take(rows, np.array(queue[-BATCH:])), dropout).backward()
            del queue[-BATCH:]
        optimizer.step()
    with torch.no_grad():
        for rows, which, others in zip(files, fitted, watched, strict=True):
            own, other = (loss(model, take(rows, part[:4000])) for part in (which, others))
            print(f"size {rows['size'][0]}, {len(which)} rows: sampled loss {own:.3f}, on others {other:.3f}")
    return model


def save_example(model: Model, rows: np.ndarray, path: Path) -> None:
    """Writes what Go's test must reproduce: a few moves of one position, and their chances by rank."""
    channels = take(rows, split(rows)[0][:1]).channels[:, :7]
    with torch.no_grad():
        policies = {
            name: model.logits(channels, torch.tensor([rank])).softmax(1)[0].tolist()
            for name, rank in {"25k": 6, "12k": 19, "1d": 31}.items()
        }
    path.write_text(json.dumps({"channels": channels[0].tolist(), "policies": policies}) + "\n")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rows", nargs="+", type=Path)
    parser.add_argument("--out", type=Path, required=True, help="the folder of the Go package")
    parser.add_argument("--passes", type=float, default=3)
    parser.add_argument("--rate", type=float, default=0.006)
    parser.add_argument("--decay", type=float, default=0.2)
    parser.add_argument("--dropout", type=float, default=0.1)
    args = parser.parse_args()
    torch.set_num_threads(1)
    torch.manual_seed(1)
    random.seed(1)
    files = [np.memmap(path, ROW, "r", shape=path.stat().st_size // ROW.itemsize) for path in args.rows]
    model = fit(files, args.passes, args.rate, args.decay, args.dropout)
    model.save(args.out / "weights.bin")
    save_example(model, files[-1], args.out / "testdata" / "fitted.json")


if __name__ == "__main__":
    main()
