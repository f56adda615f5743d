"""Takes training steps, and measures where they have led."""

from __future__ import annotations

from collections.abc import Callable

import torch
from torch import Tensor

from device import DEVICE, GPU
from loss import FIGURES, figures
from optimizer import Optimizer
from rows import BATCH, Rows
from student import Student

ROTA = [19, 19, 19, 9, 19, 19, 19, 13]
RECENCY = 0.02  # the last step's part in the running figures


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


def describe(values: Tensor) -> str:
    return " ".join(f"{k} {v:.4f}" for k, v in zip(FIGURES, values.tolist(), strict=True))


class Trainer:
    def __init__(self, net: Student, rows: dict[int, Rows]) -> None:
        if GPU:
            torch.cuda.synchronize()
            torch.cuda.set_stream(torch.cuda.Stream())  # a graph cannot be captured on the default one
        self.net, self.rows, self.optimizer = net, rows, Optimizer(net)
        self.figures = torch.compile(figures, dynamic=False) if GPU else figures
        self.running = {f: torch.zeros(len(FIGURES), device=DEVICE) for f in rows}
        self.seen = dict.fromkeys(rows, 0)
        self.steps = {f: self.stepper(f) for f in rows}  # at rate zero, so the weights stay put
        self.taken = dict.fromkeys(rows, 0)  # since this start
        for running in self.running.values():
            running.zero_()
        self.state = list(net.state_dict().values()) + self.optimizer.tensors()

    def stepper(self, frame: int) -> Callable[[], None]:
        def step() -> None:
            self.net.zero_grad()
            result = self.figures(self.net, *self.rows[frame].sample())
            result[0].backward()
            self.optimizer.step()
            self.running[frame].lerp_(result.detach(), RECENCY)

        return replayable(step)

    def restore(self, state: list[Tensor]) -> None:
        for tensor, value in zip(self.state, state, strict=True):
            tensor.copy_(value)

    def round(self, rate: float) -> None:
        """One step for each frame of the rota."""
        self.optimizer.muon_rate.fill_(rate)
        self.optimizer.adam_rate.fill_(0.4 * rate)
        for frame in (f for f in ROTA if f in self.rows):
            self.steps[frame]()
            self.seen[frame] += BATCH[frame]
            self.taken[frame] += 1
        if not all(figures.isfinite().all() for figures in self.running.values()):
            raise SystemExit("training diverged: lower --rate")

    def trained(self, frame: int) -> Tensor:
        """The figures of the last steps, from an average that began at zero."""
        return self.running[frame] / (1 - (1 - RECENCY) ** self.taken[frame])

    def held_out(self, frame: int) -> Tensor:
        batches = self.rows[frame].held_out()
        return torch.stack([self.figures(self.net, *batch).detach() for batch in batches]).mean(0)
