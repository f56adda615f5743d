"""Replaces a file whole or not at all, so that a run may be killed at any moment."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Gives a draft to write, which then takes the place of path."""
    draft = path.with_name(f".{path.name}.draft")
    yield draft
    draft.replace(path)
