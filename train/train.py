"""Fits the student to label.py's rows for a given time, in one run or several."""

from __future__ import annotations

import argparse
import time
from collections.abc import Callable
from pathlib import Path

import numpy as np
import torch
import torch.nn.functional as F
from torch import Tensor

from device import DEVICE, GPU
from export import export
from optimizer import Optimizer
from student import Student

KEYS = ["planes", "globals", "policy", "values", "own"]
BATCH = {19: 384, 13: 512, 9: 1024} if GPU else {19: 8, 13: 16, 9: 32}
ROTA = [19, 19, 9, 19, 19, 13]
HELD_OUT = 16  # batches at the end of each file
FIGURES = ["loss", "policyKL", "top1", "valueKL", "leadError", "ownKL"]


class Rows:
    """One frame size's rows, on the device."""

    def __init__(self, folder: Path, frame: int) -> None:
        if not any(folder.glob(f"{frame}-*.npy")):
            raise SystemExit(f"{folder} has no rows of frame {frame}: label some, or change --frames")

        def load(key: str) -> Tensor:
            return torch.cat(
                [torch.from_numpy(np.load(f)).to(DEVICE) for f in sorted(folder.glob(f"{frame}-*-{key}.npy"))]
            )

        self.batch, self.columns = BATCH[frame], [load(k) for k in KEYS]
        self.trained = len(self.columns[0]) - HELD_OUT * self.batch
        if self.trained < self.batch:
            raise SystemExit(f"frame {frame} needs {(HELD_OUT + 1) * self.batch} rows: label for longer")
        grid = torch.arange(frame * frame, device=DEVICE).view(frame, frame)
        self.symmetries = torch.stack([g.rot90(k).flatten() for g in (grid, grid.T) for k in range(4)])

    def take(self, index: Tensor) -> list[Tensor]:
        """Each row under a random symmetry."""
        planes, globals_, policy, values, own = (c[index] for c in self.columns)
        order = self.symmetries[torch.randint(8, index.shape, device=DEVICE)]
        policy = torch.cat([policy.gather(2, order[:, None].expand(-1, 2, -1)), policy[..., -1:]], 2)
        return [
            planes.flatten(1).gather(1, order).view(planes.shape),
            globals_,
            policy,
            values,
            own.gather(1, order),
        ]

    def sample(self) -> list[Tensor]:
        return self.take(torch.randint(self.trained, (self.batch,), device=DEVICE))

    def held_out(self, i: int) -> list[Tensor]:
        return self.take(self.trained + i * self.batch + torch.arange(self.batch, device=DEVICE))


def divergence(logits: Tensor, target: Tensor) -> Tensor:
    t = target.log_softmax(-1)
    return (t.exp() * (t - logits.log_softmax(-1))).sum(-1).mean(0)


def figures(
    net: Student, planes: Tensor, globals_: Tensor, policy: Tensor, values: Tensor, own: Tensor
) -> Tensor:
    p, v, o = net(planes, globals_)
    bits = planes.flatten(1)
    illegal = F.pad(bits >> 22 == 0, (0, 1))[:, None]
    target = torch.cat([policy.float(), policy[:, :1].float() / 3], 1).masked_fill(illegal, -1e4)
    p = p.masked_fill(illegal, -1e4)
    policy_kl = divergence(p, target)
    value_kl = divergence(v[:, :3], values[:, :3])

    mine = (own.float() / 127.2 + 1) / 2
    own_kl = (
        F.binary_cross_entropy_with_logits(2 * o, mine, reduction="none")
        + mine * mine.log()
        + (1 - mine) * (1 - mine).log()
    )
    own_kl = ((own_kl * (bits & 1)).sum(1) / (bits & 1).sum(1)).mean()

    miss = 20 * (v[:, 3:6:2] - values[:, 3:6:2])  # score mean and lead, in points
    score = F.huber_loss(miss, torch.zeros_like(miss), delta=3.0)
    spread = F.mse_loss(*((0.05 + F.softplus(x[:, 4:7:2])).log() for x in (v, values)))

    # The error heads predict the teacher's own uncertainty plus the student's distance from the teacher.
    def utility(x: Tensor) -> Tensor:
        return x[:, :3].softmax(1)[:, 0] - x[:, :3].softmax(1)[:, 1]

    distance = torch.stack([(utility(v) - utility(values)) ** 2 / 0.25, miss[:, 0] ** 2 / 150], 1).detach()
    guess, truth = F.softplus(v[:, 7:] / 2) ** 2 + 1e-3, F.softplus(values[:, 7:] / 2) ** 2 + distance + 1e-3
    errors = (truth / (guess + 0.1 * truth) + (guess + 0.1 * truth).log()).mean()

    loss = policy_kl[0] + 0.3 * policy_kl[1] + 2 * policy_kl[2] + 1.5 * value_kl + 5 * own_kl
    loss = loss + 0.01 * score + 0.05 * spread + 0.02 * errors
    top1 = (p[:, 0].argmax(1) == target[:, 0].argmax(1)).float().mean()
    return torch.stack([loss, policy_kl[0], top1, value_kl, miss[:, 1].abs().mean(), own_kl])


def replayable(step: Callable[[], None]) -> Callable[[], None]:
    if not GPU:
        step()
        return step
    for _ in range(2):
        step()
    graph = torch.cuda.CUDAGraph()
    with torch.cuda.graph(graph, stream=torch.cuda.current_stream()):
        step()
    replay: Callable[[], None] = graph.replay
    return replay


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
    torch.backends.cudnn.benchmark = True
    if GPU:
        torch.cuda.set_stream(torch.cuda.Stream())
    torch.manual_seed(int(1000 * args.span[0]))
    net = Student(args.blocks, args.channels).to(DEVICE)
    optimizer = Optimizer(net)
    compiled = torch.compile(figures, dynamic=False) if GPU else figures
    rows = {f: Rows(args.rows, f) for f in args.frames}
    running = {f: torch.zeros(len(FIGURES), device=DEVICE) for f in rows}

    def stepper(frame: int) -> Callable[[], None]:
        def step() -> None:
            net.zero_grad()
            result = compiled(net, *rows[frame].sample())
            result[0].backward()
            optimizer.step()
            running[frame].lerp_(result.detach(), 0.02)

        return replayable(step)

    steps = {f: stepper(f) for f in rows}  # at rate zero, so the weights stay put
    state = list(net.state_dict().values()) + optimizer.tensors()
    initial = torch.load(args.state) if args.state and args.state.exists() else [t.clone() for t in state]
    print(
        f"{sum(p.numel() for p in net.parameters())} parameters, ready after {time.time() - started:.0f} s",
        flush=True,
    )

    def report(label: str, values: Tensor) -> None:
        print(label, *(f"{k} {v:.4f}" for k, v in zip(FIGURES, values.tolist(), strict=True)), flush=True)

    for rate in args.rate:
        for tensor, value in zip(state, initial, strict=True):
            tensor.copy_(value)
        begin, seen, reported = time.time(), dict.fromkeys(rows, 0), 0
        length, count = args.trial_seconds or started + args.seconds - begin, 0
        if length <= 0:
            raise SystemExit("start-up left no time to train: raise --seconds")
        while (part := (time.time() - begin) / length) < 1:
            progress = args.span[0] + part * (args.span[1] - args.span[0])
            count += 1
            level = min(1.0, count / (60 if args.span[0] == 0 else 2)) * (1.005 - progress)
            optimizer.muon_rate.fill_(rate * level)
            optimizer.adam_rate.fill_(0.4 * rate * level)
            for frame in (f for f in ROTA if f in rows):
                steps[frame]()
                seen[frame] += BATCH[frame]
            if not running[args.frames[0]].isfinite().all():
                raise SystemExit("training diverged")
            if time.time() - begin > 60 * (reported + 1):
                reported += 1
                report(f"{progress:.2f}", running[args.frames[0]])
                if args.out and reported % 4 == 0:
                    export(net, args.out.name.split(".")[0], args.out)
        print(f"rate {rate}: rows seen {seen} in {length:.0f} s")
        for frame, r in rows.items():
            report(f"  {frame} trained ", running[frame])
            report(
                f"  {frame} held out",
                sum(compiled(net, *r.held_out(i)).detach() for i in range(HELD_OUT)) / HELD_OUT,
            )
    if args.state:
        torch.save(state, args.state)
    if args.out:
        export(net, args.out.name.split(".")[0], args.out)


if __name__ == "__main__":
    main()
