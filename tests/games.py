"""Small games for tests to read."""

import shutil
from io import BytesIO
from textwrap import dedent

from PIL import Image

from pnpkit import installed


def write(folder, files):
    """Write text or bytes under each name, and give the folder."""
    for name, content in files.items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else dedent(content).lstrip("\n").encode())
    return folder


def shipped(name, folder):
    """An editable copy of a shipped game."""
    return shutil.copytree(installed.CONTENT / name, folder / name)


def edit(path, old, new):
    """Replace the first `old` in a file, and give its line."""
    text = path.read_text(encoding="utf-8")
    assert old in text, f"{old!r} is not in {path.name}"
    path.write_text(text.replace(old, new, 1), encoding="utf-8")
    return text[: text.index(old)].count("\n") + 1


def picture(kind="PNG", size=(600, 300), mode="RGB", **options):
    """An image file's bytes: red on the left, and blue or see-through on the right."""
    image = Image.new(mode, size, (0, 0, 255, 0)[: len(mode)])
    image.paste("red", (0, 0, size[0] // 2, size[1]))
    image.save(buffer := BytesIO(), kind, **options)
    return buffer.getvalue()
