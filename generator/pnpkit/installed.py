"""Where the shipped games and templates are: inside the package in a wheel, beside the source in a checkout."""

import sys
from importlib.util import find_spec
from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
_ROOT = _PACKAGE if (_PACKAGE / "templates").is_dir() else _PACKAGE.parents[1]

CONTENT = _ROOT / "content"
TEMPLATES = _ROOT / "templates"
SHARED = TEMPLATES / "shared"
STARTERS = TEMPLATES / "starters"


def games_in(folder: Path) -> list[Path]:
    return sorted(file.parent for file in folder.glob("*/game.yaml"))


def extra_command(extra: str) -> str:
    """The command that adds one of pnpkit's extras to this very installation."""
    wanted = f'"pnpkit[{extra}]"'
    python = f'"{sys.executable}"' if " " in sys.executable else sys.executable
    if (Path(sys.prefix) / "pipx_metadata.json").exists():
        return f"pipx runpip pnpkit install {wanted}"
    return f"{python} -m pip install {wanted}" if find_spec("pip") else f"uv pip install --python {python} {wanted}"
