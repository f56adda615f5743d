"""Writes the student as a KataGo version 14 file."""

from __future__ import annotations

import gzip
from pathlib import Path

import torch
from torch import Tensor

from files import replacing
from student import HEAD, POOLED, VALUE, Act, Block, Nest, Student


class Writer:
    def __init__(self) -> None:
        self.out, self.layers = bytearray(), 0

    def words(self, *words: object) -> None:
        self.out += "".join(f"{w}\n" for w in words).encode()

    def layer(self, *words: object) -> None:
        self.layers += 1
        self.words(f"layer{self.layers}", *words)

    def floats(self, t: Tensor) -> None:
        self.out += b"@BIN@" + t.detach().float().contiguous().cpu().numpy().astype("<f4").tobytes() + b"\n"

    def conv(self, w: Tensor) -> None:
        self.layer(w.shape[2], w.shape[3], w.shape[1], w.shape[0], 1, 1)
        self.floats(w.permute(2, 3, 1, 0).bfloat16())  # as trained; it also halves the compressed size

    def array(self, t: Tensor) -> None:
        self.layer(*t.shape)
        self.floats(t)

    def act(self, a: Act) -> None:
        self.layer(len(a.scale), 1e-20, 1, 1)
        for t in (torch.zeros_like(a.scale), torch.ones_like(a.scale), a.scale, a.bias):
            self.floats(t)
        self.layer("ACTIVATION_RELU")

    def block(self, b: Block | Nest) -> None:
        nested = isinstance(b, Nest)
        pools = not nested and b.actg is not None
        self.words("nested_bottleneck_block" if nested else "gpool_block" if pools else "ordinary_block")
        self.layer(*([len(b.inner)] if nested else []))
        self.act(b.act1)
        for w in b.conv1.weight().split([b.plain, POOLED]) if pools else [b.conv1.weight()]:
            self.conv(w)
        if not nested and b.actg is not None:
            self.act(b.actg)
            self.array(b.mixg)
        for inner in b.inner if nested else []:
            self.block(inner)
        self.act(b.act2)
        self.conv(b.conv2.weight())


def export(net: Student, path: Path) -> None:
    w, channels = Writer(), len(net.stem)
    w.words(path.name.split(".")[0], 14, 22, 19, 20.0, 20.0, 20.0, 20.0, 40.0, 0.25, 150.0)
    w.layer(len(net.blocks), channels, channels // 2, channels // 2 - POOLED, POOLED, POOLED)
    w.conv(net.stem[..., :22].permute(0, 3, 1, 2))
    w.array(net.globals)
    for block in net.blocks:
        w.block(block)
    w.act(net.act)
    p1, g1, v1 = net.heads.weight().split([HEAD, HEAD, VALUE])
    w.layer()
    w.conv(p1)
    w.conv(g1)
    w.act(net.actg)
    w.array(net.mixg)
    w.act(net.actp)
    w.layer(1, 1, HEAD, 2, 1, 1)
    w.floats(net.policy[:, :2])
    w.array(net.passes[:, :2])
    w.layer()
    w.conv(v1)
    w.act(net.actv)
    w.array(net.v2)
    w.array(net.v2_bias)
    w.layer("ACTIVATION_RELU")
    for columns in (slice(0, 3), slice(3, 9)):
        w.array(net.v3[:, columns])
        w.array(net.v3_bias[columns])
    w.layer(1, 1, VALUE, 1, 1, 1)
    w.floats(net.own)
    with replacing(path) as draft:
        draft.write_bytes(gzip.compress(w.out, 6, mtime=0))
