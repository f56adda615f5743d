"""Moves the student's weights along their gradients."""

# mypy: allow-untyped-decorators

from __future__ import annotations

from collections import defaultdict

import torch
import torch.nn.functional as F
from torch import Tensor

from device import DEVICE, GPU
from student import Student


class Optimizer:
    """Muon on the unit-norm filters, Adam on the rest.

    Rates are tensors, so a CUDA graph can replay a step.
    """

    def __init__(self, net: Student) -> None:
        shapes: defaultdict[torch.Size | None, list[torch.nn.Parameter]] = defaultdict(list)
        for name, p in net.named_parameters():
            shapes[p.shape if name.endswith("filters") else None].append(p)
        self.muon_rate, self.adam_rate = torch.zeros((), device=DEVICE), torch.zeros((), device=DEVICE)
        self.rest = shapes.pop(None)
        self.adam = torch.optim.Adam(self.rest, self.adam_rate, (0.9, 0.99), capturable=GPU, fused=GPU)
        self.groups = [(ps, torch.zeros_like(torch.stack(ps))) for ps in shapes.values()]

    @torch.no_grad()
    def step(self) -> None:
        torch.nn.utils.clip_grad_norm_(self.rest, 3.0)
        self.adam.step()
        for params, momentum in self.groups:
            w, grad = torch.stack(params), torch.stack([p.grad for p in params])
            grad -= w * (grad * w).sum(2, keepdim=True)
            momentum.lerp_(grad, 0.05)
            x = grad.lerp(momentum, 0.95)
            tall = x.shape[1] > x.shape[2]
            x = x.mT if tall else x
            x = (x / (x.norm(dim=(1, 2), keepdim=True) + 1e-12)).bfloat16()
            for _ in range(5):  # Newton-Schulz
                a = x @ x.mT
                x = torch.baddbmm(x, torch.baddbmm(a, a, a, beta=-4.7750, alpha=2.0315), x, beta=3.4445)
            w = F.normalize(w - self.muon_rate * F.normalize((x.mT if tall else x).float(), dim=2), dim=2)
            torch._foreach_copy_(params, list(w))

    def tensors(self) -> list[Tensor]:
        return [m for _, m in self.groups] + [t for p in self.rest for t in self.adam.state[p].values()]
