"""The small network: nested bottleneck blocks with ReLU."""

# mypy: allow-subclassing-any

from __future__ import annotations

import torch
import torch.nn.functional as F
from torch import Tensor, nn

from rounding import round_activations, round_weights
from teacher import pool, unpack_planes

POOLED, HEAD, VALUE, HIDDEN = 32, 32, 48, 96


class Act(nn.Module):
    """Per-channel scale and bias, ReLU, board mask. Unit-norm filters stand in for batch norm."""

    def __init__(self, channels: int, scale: float = 1.0) -> None:
        super().__init__()
        self.scale = nn.Parameter(torch.full((channels,), scale))
        self.bias = nn.Parameter(torch.zeros(channels))

    def forward(self, x: Tensor, mask: Tensor) -> Tensor:
        return (F.relu(x * self.scale[:, None, None] + self.bias[:, None, None]) * mask).to(x.dtype)


class Conv(nn.Module):
    """Filters of unit norm (the optimizer keeps them so), each with a learned gain."""

    def __init__(self, cin: int, cout: int, size: int, gain: float) -> None:
        super().__init__()
        self.shape = cout, size, size, cin
        filters = torch.randn(cout, size * size * cin)
        self.filters = nn.Parameter(F.normalize(filters - filters.mean(1, keepdim=True), dim=1))
        self.gain = nn.Parameter(torch.full((cout, 1), gain))
        self.rounds = False

    def weight(self) -> Tensor:
        return (self.filters * self.gain).view(self.shape).permute(0, 3, 1, 2)

    def forward(self, x: Tensor) -> Tensor:
        weight = round_weights(self.weight())
        if self.rounds:
            x = round_activations(x, weight)
        return F.conv2d(x, weight.to(x.dtype), padding=self.shape[1] // 2)


def matrix(cin: int, cout: int, gain: float) -> nn.Parameter:
    return nn.Parameter(torch.randn(cin, cout) * gain / cin**0.5)


class Block(nn.Module):
    def __init__(self, channels: int, pools: bool) -> None:
        super().__init__()
        self.plain = channels - POOLED * pools
        self.act1, self.conv1 = Act(channels), Conv(channels, channels, 3, 1.4)
        self.act2, self.conv2 = Act(self.plain), Conv(self.plain, channels, 3, 0.5)
        self.actg = Act(POOLED) if pools else None
        self.mixg = matrix(3 * POOLED, self.plain, 0.2) if pools else None

    def forward(self, x: Tensor, mask: Tensor, area: Tensor) -> Tensor:
        y = self.conv1(self.act1(x, mask))
        if self.actg is not None:
            g = pool(self.actg(y[:, self.plain :], mask), area) @ self.mixg
            y = y[:, : self.plain] + g.to(y.dtype)[..., None, None]
        return x + self.conv2(self.act2(y, mask))


class Nest(nn.Module):
    def __init__(self, channels: int, pools: bool) -> None:
        super().__init__()
        mid = channels // 2
        self.act1, self.conv1 = Act(channels), Conv(channels, mid, 1, 1.4)
        self.inner = nn.ModuleList([Block(mid, pools), Block(mid, False)])
        self.act2, self.conv2 = Act(mid), Conv(mid, channels, 1, 0.45)

    def forward(self, x: Tensor, mask: Tensor, area: Tensor) -> Tensor:
        y = self.conv1(self.act1(x, mask))
        for block in self.inner:
            y = block(y, mask, area)
        return x + self.conv2(self.act2(y, mask))


class Student(nn.Module):
    def __init__(self, blocks: int, channels: int) -> None:
        super().__init__()
        self.stem = nn.Parameter(torch.randn(channels, 3, 3, 24) * 0.13)  # 22 planes, padded for tensor cores
        self.globals = matrix(19, channels, 0.7)
        self.blocks = nn.ModuleList(Nest(channels, i % 2 == 1) for i in range(blocks))
        self.act = Act(channels, 0.7)
        self.heads = Conv(channels, 2 * HEAD + VALUE, 1, 1.2)
        self.actg, self.actp, self.actv = Act(HEAD), Act(HEAD), Act(VALUE)
        self.mixg, self.passes = matrix(3 * HEAD, HEAD, 0.2), matrix(3 * HEAD, 3, 0.1)
        self.policy = matrix(HEAD, 3, 0.3)  # plain, optimistic, and a softened one used only in training
        self.own = matrix(VALUE, 1, 0.2)
        self.v2, self.v2_bias = matrix(3 * VALUE, HIDDEN, 1.0), nn.Parameter(torch.full((HIDDEN,), 0.2))
        self.v3, self.v3_bias = (
            matrix(HIDDEN, 9, 0.1),
            nn.Parameter(torch.tensor([0, 0, -6.0, 0, 0, 0, 0, -2, -2])),
        )

    def round_as_kernels(self) -> None:
        """From now on, convolutions see their inputs as the integer kernels do."""
        for module in self.modules():
            if isinstance(module, Conv):
                module.rounds = True

    def forward(self, planes: Tensor, globals_: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        dtype = torch.bfloat16 if planes.is_cuda else torch.float32
        mask = (planes & 1).to(dtype)[:, None]
        area = mask.sum((2, 3), dtype=torch.float32)
        stem = round_weights(self.stem).permute(0, 3, 1, 2).to(dtype)
        x = F.conv2d(unpack_planes(planes, dtype, 24), stem, padding=1)
        x = (x + (globals_ @ self.globals)[..., None, None]).to(dtype)
        for block in self.blocks:
            x = block(x, mask, area)
        p, g, v = self.heads(self.act(x, mask)).float().split([HEAD, HEAD, VALUE], 1)
        g = pool(self.actg(g, mask), area)
        p = self.actp(p + (g @ self.mixg)[..., None, None], mask).flatten(2)
        points = torch.stack([(p * self.policy[:, i, None]).sum(1) for i in range(3)], 1)
        v = self.actv(v, mask)
        values = F.relu(pool(v, area, True) @ self.v2 + self.v2_bias) @ self.v3 + self.v3_bias
        return torch.cat([points, (g @ self.passes)[..., None]], 2), values, (v.flatten(2) * self.own).sum(1)
