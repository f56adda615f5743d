"""One GPU kernel for residual add, scale, bias, activation and board mask."""

# mypy: allow-untyped-decorators

import torch
import triton
import triton.language as tl
from torch import Tensor


@triton.jit
def _kernel(
    x_ptr: tl.tensor,
    add_ptr: tl.tensor,
    out_ptr: tl.tensor,
    scale_ptr: tl.tensor,
    bias_ptr: tl.tensor,
    mask_ptr: tl.tensor,
    total: tl.tensor,
    CHANNELS: tl.constexpr,
    ADD: tl.constexpr,
    MISH: tl.constexpr,
    BLOCK: tl.constexpr,
) -> None:
    i = tl.program_id(0) * BLOCK + tl.arange(0, BLOCK)
    inside = i < total
    x = tl.load(x_ptr + i, inside).to(tl.float32)
    if ADD:
        x += tl.load(add_ptr + i, inside).to(tl.float32)
        tl.store(x_ptr + i, x, inside)
    y = x * tl.load(scale_ptr + i % CHANNELS) + tl.load(bias_ptr + i % CHANNELS)
    if MISH:
        e = tl.exp(tl.minimum(y, 20.0))
        n = e * (e + 2.0)
        y = y * n / (n + 2.0)
    else:
        y = tl.maximum(y, 0.0)
    on_board = tl.load(mask_ptr + i // CHANNELS, inside)
    tl.store(out_ptr + i, tl.where(on_board > 0, y, 0.0), inside)


def add_and_activate(
    x: Tensor, add: Tensor | None, scale: Tensor, bias: Tensor, mask: Tensor, mish: bool
) -> Tensor:
    assert x.is_contiguous(memory_format=torch.channels_last)
    assert add is None or add.stride() == x.stride()
    out = torch.empty_like(x)
    _kernel[(triton.cdiv(x.numel(), 2048),)](
        x,
        x if add is None else add,
        out,
        scale,
        bias,
        mask,
        x.numel(),
        x.shape[1],
        add is not None,
        mish,
        2048,
        num_warps=8,
    )
    return out
