"""Where the shipped games and templates are: inside the package in a wheel, beside the source in a checkout."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
_ROOT = _PACKAGE if (_PACKAGE / "templates").is_dir() else _PACKAGE.parents[1]

CONTENT = _ROOT / "content"
TEMPLATES = _ROOT / "templates"
SHARED = TEMPLATES / "shared"


def games_in(folder: Path) -> list[Path]:
    return sorted(file.parent for file in folder.glob("*/game.yaml"))
