"""How far the student's outputs are from the teacher's."""

from __future__ import annotations

import torch
import torch.nn.functional as F
from torch import Tensor

from student import Student

FIGURES = ["loss", "policyKL", "top1", "valueKL", "leadError", "ownKL"]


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
