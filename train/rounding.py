"""The rounding that the network meets in use. Gradients pass straight through it."""

from __future__ import annotations

from torch import Tensor

# The largest integer that goes into a convolution of each size: see prepareInts in internal/engine/kernel.
LEVELS = {1: 4095, 3: (32767 - 4096) // 50 - 1}


def round_weights(weight: Tensor) -> Tensor:
    """To bfloat16, as the file has them."""
    return weight + (weight.bfloat16().float() - weight).detach()


def round_activations(x: Tensor, weight: Tensor) -> Tensor:
    """With one unit for each position, after each channel is scaled by the norm of its weights."""
    gains = weight.detach().square().sum((0, 2, 3)).sqrt().clamp(min=1e-12)[:, None, None]
    gained = x.detach() * gains
    unit = (gained.amax((1, 2, 3), keepdim=True) / LEVELS[weight.shape[-1]]).clamp(min=1e-12)
    return x + ((gained / unit).round() * unit / gains - x.detach()).to(x.dtype)
