"""Where the tensors live."""

import torch

DEVICE = "cuda" if torch.cuda.is_available() else "cpu"
GPU = DEVICE == "cuda"

torch.backends.cudnn.benchmark = True
