"""Needs PyTorch and a C compiler: python -m unittest discover train"""

import gzip
import subprocess
import tempfile
import unittest
from pathlib import Path

import torch

import rows
from export import export
from improve import SHIPPED, Run, fit
from label import Labeller
from load import load
from loss import divergence
from teacher import Teacher, read
from trainer import Trainer


class Training(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        scratch = tempfile.TemporaryDirectory()
        cls.addClassCleanup(scratch.cleanup)
        cls.folder = Path(scratch.name)
        library = cls.folder / "games.so"
        build = ["go", "build", "-buildmode=c-shared", "-o", library, "./library"]
        subprocess.run(build, cwd=Path(__file__).parent, check=True)
        batches = Labeller(library, SHIPPED, SHIPPED).batches(19, seed=1, at_once=2)
        cls.columns = rows.gather(next(batches) for _ in range(rows.HELD_OUT // 2 + 1))

    def test_writes_the_file_that_it_read(self):
        export(load(SHIPPED), self.folder / SHIPPED.name)
        written, shipped = (gzip.decompress(p.read_bytes()) for p in (self.folder / SHIPPED.name, SHIPPED))
        self.assertTrue(written == shipped)

    @torch.no_grad()
    def test_starts_from_the_shipped_outputs(self):
        inputs = [column[-16:] for column in self.columns[:2]]
        net, expected = load(SHIPPED), Teacher(read(SHIPPED), "cpu")(*inputs)
        policy, values, own = net(*inputs)
        on_board = inputs[0].flatten(1) & 1
        for ours, theirs in zip((policy[:, :2], values, own.tanh() * on_board), expected, strict=True):
            torch.testing.assert_close(ours, theirs, atol=2e-4, rtol=0)

        net.round_as_kernels()
        error = divergence(net(*inputs)[0][:, 0], policy[:, 0])
        self.assertTrue(1e-6 < error < 1e-3, error)  # the kernels' own is 0.0003

    def test_goes_on_where_it_stopped(self):
        def start():
            run = Run(self.folder / "run", seconds=0)
            rows.save(self.columns, run.rows, 19, "1")
            trainer = Trainer(load(SHIPPED), {19: rows.Rows(run.rows, 19)})
            fit(run, trainer, rate=0.001)
            return trainer

        first, second = start(), start()
        self.assertEqual(first.seen, second.seen)
        torch.testing.assert_close(first.state, second.state, atol=0, rtol=0)
