"""Keep a copy of a file that is about to be replaced."""

import os
from pathlib import Path

from pnpkit.writers.saving import save


def keep_copy(path: Path, data: bytes) -> Path:
    """Save the file's old bytes beside it, under a name that is free, and give that path."""
    copy, number = path.with_name(f"{path.name}.bak"), 0
    while os.path.lexists(copy):
        number += 1
        copy = path.with_name(f"{path.name}.{number}.bak")
    save(copy, data)
    return copy
