"""Reads a KataGo network file (versions 8 to 15) and evaluates it in PyTorch."""

# mypy: allow-untyped-decorators

from __future__ import annotations

import gzip
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np
import torch
import torch.nn.functional as F
from torch import Tensor

Layer = dict[str, Any]


class Reader:
    """A file is words and raw little-endian float arrays, in a fixed order."""

    def __init__(self, data: bytes) -> None:
        self.data, self.at, self.version = data, 0, 0

    def word(self) -> str:
        while self.data[self.at] <= 32:
            self.at += 1
        start = self.at
        while self.data[self.at] > 32:
            self.at += 1
        return self.data[start : self.at].decode()

    def words(self, n: int) -> list[str]:
        return [self.word() for _ in range(n)]

    def floats(self, n: int) -> np.ndarray:
        start = self.data.index(b"@BIN@", self.at) + 5
        self.at = start + 4 * n
        return np.frombuffer(self.data, "<f4", n, start).copy()

    def conv(self) -> np.ndarray:
        h, w, cin, cout = map(int, self.words(7)[1:5])
        return self.floats(h * w * cin * cout).reshape(h, w, cin, cout).transpose(3, 2, 0, 1)

    def matrix(self) -> np.ndarray:
        cin, cout = map(int, self.words(3)[1:])
        return self.floats(cin * cout).reshape(cin, cout)

    def bias(self) -> np.ndarray:
        return self.floats(int(self.words(2)[1]))

    def is_mish(self) -> bool:
        self.word()
        return self.version >= 11 and self.word() == "ACTIVATION_MISH"

    def act(self) -> Layer:
        _, size, eps, has_scale, has_bias = self.words(5)
        n = int(size)
        mean, var = self.floats(n), self.floats(n)
        scale = (self.floats(n) if has_scale == "1" else 1) / np.sqrt(var + float(eps))
        bias = (self.floats(n) if has_bias == "1" else 0) - mean * scale
        return {"scale": scale, "bias": bias, "mish": self.is_mish()}

    def block(self) -> Layer:
        kind, _ = self.words(2)
        inner = int(self.word()) if kind == "nested_bottleneck_block" else 0
        b: Layer = {"act1": self.act(), "conv1": self.conv()}
        if kind == "gpool_block":
            b |= {"convg": self.conv(), "actg": self.act(), "mixg": self.matrix()}
        b["inner"] = [self.block() for _ in range(inner)]
        return b | {"act2": self.act(), "conv2": self.conv()}

    def network(self) -> Layer:
        self.version = int(self.words(4)[1])
        if not 8 <= self.version <= 15:
            raise SystemExit(f"the network has version {self.version}: choose one of version 8 to 15")
        late = self.version >= 15
        self.words(7 * (self.version >= 13))
        if late and self.words(8)[0] != "0":
            raise SystemExit("the network has a metadata encoder: choose another network")
        blocks = int(self.words(7 + 6 * late)[1])
        n: Layer = {"conv": self.conv(), "globals": self.matrix()}
        n |= {"blocks": [self.block() for _ in range(blocks)], "act": self.act()}
        self.word()
        n |= {"p1": self.conv(), "g1": self.conv(), "actg": self.act(), "mixg": self.matrix()}
        n |= {"actp": self.act(), "p2": self.conv(), "pass1": self.matrix()}
        if late:
            n |= {"pass_bias": self.bias(), "pass_mish": self.is_mish(), "pass2": self.matrix()}
        self.word()
        n |= {"v1": self.conv(), "actv": self.act(), "v2": self.matrix(), "v2_bias": self.bias()}
        n |= {"v2_mish": self.is_mish(), "v3": self.matrix(), "v3_bias": self.bias()}
        return n | {"s3": self.matrix(), "s3_bias": self.bias(), "own": self.conv()}


def tree_map(f: Callable[[Any], Any], node: Any) -> Any:
    if isinstance(node, dict):
        return {k: tree_map(f, v) for k, v in node.items()}
    return [tree_map(f, v) for v in node] if isinstance(node, list) else f(node)


def read(path: Path) -> Layer:
    """Reads a .bin.gz network."""
    return Reader(gzip.decompress(path.read_bytes())).network()


def unpack_planes(planes: Tensor, dtype: torch.dtype, count: int = 22) -> Tensor:
    """Turns (batch, y, x) bit sets into channels-last input planes."""
    shifts = torch.arange(count, device=planes.device, dtype=torch.int32)
    return (((planes[..., None] & (2**22 - 1)) >> shifts) & 1).to(dtype).permute(0, 3, 1, 2)


def pool(x: Tensor, area: Tensor, value_head: bool = False) -> Tensor:
    """Global pooling of masked activations: mean, mean by board size, and max or mean by its square."""
    mean = x.sum((2, 3), dtype=torch.float32) / area
    size = (area.sqrt() - 14) / 10
    # Not amax: compiled, its gradient compares values of two precisions and can divide by zero.
    third = mean * (size * size - 0.1) if value_head else x.flatten(2).max(2).values.float()
    return torch.cat([mean, mean * size, third], 1)


class Teacher:
    """Evaluates batches of boards, each padded to the same square."""

    def __init__(self, net: Layer, device: str) -> None:
        self.dtype = torch.float16 if device == "cuda" else torch.float32

        def place(w: Any) -> Any:
            if not isinstance(w, np.ndarray):
                return w
            t = torch.from_numpy(np.ascontiguousarray(w, np.float32)).to(device)
            return t.to(self.dtype).contiguous(memory_format=torch.channels_last) if w.ndim == 4 else t

        self.net = tree_map(place, net)

    def act(self, a: Layer, x: Tensor, add: Tensor | None = None) -> Tensor:
        """Adds `add` into x in place, then returns the masked activation of x."""
        if x.is_cuda:
            from fused import add_and_activate

            return add_and_activate(x, add, a["scale"], a["bias"], self.mask, a["mish"])
        if add is not None:
            x += add
        y = x * a["scale"][:, None, None] + a["bias"][:, None, None]
        return (F.mish(y) if a["mish"] else F.relu(y)) * self.mask

    def pooled(self, a: Layer, x: Tensor) -> Tensor:
        y = self.act(a, x)
        p = pool(y, self.area)
        p[:, -y.shape[1] :] = (y + (self.mask - 1)).amax((2, 3))  # mish can be negative
        return p

    def stack(self, blocks: list[Layer], x: Tensor, last: Layer) -> Tensor:
        branch = None
        for b in blocks:
            a = self.act(b["act1"], x, branch)
            y = F.conv2d(a, b["conv1"], padding=b["conv1"].shape[-1] // 2)
            if "convg" in b:
                g = self.pooled(b["actg"], F.conv2d(a, b["convg"], padding=1))
                y += (g @ b["mixg"]).to(self.dtype)[..., None, None]
            branch = F.conv2d(
                self.stack(b["inner"], y, b["act2"]), b["conv2"], padding=b["conv2"].shape[-1] // 2
            )
        return self.act(last, x, branch)

    @torch.no_grad()
    def __call__(self, planes: Tensor, globals_: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        """Returns policy logits (pass last), raw value and score outputs, and ownership."""
        n = self.net
        x = unpack_planes(planes, self.dtype)
        self.mask = (planes & 1).to(self.dtype)[:, None]
        self.area = self.mask.sum((2, 3), dtype=torch.float32)
        x = F.conv2d(x, n["conv"], padding=n["conv"].shape[-1] // 2)
        x += (globals_ @ n["globals"]).to(self.dtype)[..., None, None]
        x = self.stack(n["blocks"], x, n["act"])

        g = self.pooled(n["actg"], F.conv2d(x, n["g1"]))
        p = F.conv2d(x, n["p1"])
        p += (g @ n["mixg"]).to(self.dtype)[..., None, None]
        passes = g @ n["pass1"]
        if "pass2" in n:
            passes = (F.mish if n["pass_mish"] else F.relu)(passes + n["pass_bias"]) @ n["pass2"]
        policy = torch.cat(
            [F.conv2d(self.act(n["actp"], p), n["p2"]).flatten(2).float(), passes[..., None]], 2
        )

        v = self.act(n["actv"], F.conv2d(x, n["v1"]))
        h = (F.mish if n["v2_mish"] else F.relu)(pool(v, self.area, True) @ n["v2"] + n["v2_bias"])
        values = torch.cat([h @ n["v3"] + n["v3_bias"], h @ n["s3"] + n["s3_bias"]], 1)
        return policy, values, (F.conv2d(v, n["own"]).float().tanh() * self.mask).flatten(1)
