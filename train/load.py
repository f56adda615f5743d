"""Reads a file that export.py wrote back into a student."""

# mypy: allow-untyped-decorators

from __future__ import annotations

from pathlib import Path

import numpy as np
import torch
from torch import Tensor

from student import Act, Block, Conv, Nest, Student
from teacher import Layer, read, tree_map


def set_act(act: Act, layer: Layer) -> None:
    act.scale.copy_(layer["scale"])
    act.bias.copy_(layer["bias"])


def set_conv(conv: Conv, *parts: Tensor) -> None:
    filters = torch.cat(parts).permute(0, 2, 3, 1).flatten(1)
    conv.gain.copy_(filters.norm(dim=1, keepdim=True))
    conv.filters.copy_(filters / conv.gain)


def set_block(block: Block | Nest, layer: Layer) -> None:
    set_act(block.act1, layer["act1"])
    set_conv(block.conv1, *(layer[k] for k in ("conv1", "convg") if k in layer))
    if isinstance(block, Nest):
        for inner, inner_layer in zip(block.inner, layer["inner"], strict=True):
            set_block(inner, inner_layer)
    elif block.actg is not None and block.mixg is not None:
        set_act(block.actg, layer["actg"])
        block.mixg.copy_(layer["mixg"])
    set_act(block.act2, layer["act2"])
    set_conv(block.conv2, layer["conv2"])


def with_softened(policies: Tensor) -> Tensor:
    """Adds the policy that only training uses, which the file leaves out."""
    return torch.cat([policies, policies[:, :1] / 3], 1)


@torch.no_grad()
def load(path: Path) -> Student:
    n = tree_map(lambda w: torch.tensor(w) if isinstance(w, np.ndarray) else w, read(path))
    net = Student(len(n["blocks"]), len(n["conv"]))
    net.stem.zero_()[..., :22] = n["conv"].permute(0, 2, 3, 1)
    for block, layer in zip(net.blocks, n["blocks"], strict=True):
        set_block(block, layer)
    for name in ("act", "actg", "actp", "actv"):
        set_act(getattr(net, name), n[name])
    for name in ("globals", "mixg", "v2", "v2_bias"):
        getattr(net, name).copy_(n[name])
    set_conv(net.heads, n["p1"], n["g1"], n["v1"])
    net.policy.copy_(with_softened(n["p2"].flatten(1).T))
    net.passes.copy_(with_softened(n["pass1"]))
    net.own.copy_(n["own"].flatten(1).T)
    net.v3.copy_(torch.cat([n["v3"], n["s3"]], 1))
    net.v3_bias.copy_(torch.cat([n["v3_bias"], n["s3_bias"]]))
    return net
