"""A downloaded game reads only its own folder, and can't use up the machine."""

import pytest
from PIL import Image

from games import picture, write

SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1"><image href="{}" width="1" height="1"/></svg>'


@pytest.mark.parametrize(
    "template",
    [
        "[{image: ../secret.png}]",
        "[{icon: ../../secret}]",
        "[{image: link.png}]",
        "[{image: refers.svg}]",
        "extends: ../../secret",
        "[{use: ../secret.yaml}]",
    ],
)
def test_nothing_outside_the_folder_is_read_unless_allowed(game, problems, tmp_path, template):
    write(tmp_path, {"secret.png": picture(), "secret.yaml": "background: red"})
    name = game(template, files={"refers.svg": SVG.format("../secret.png"), "art/keep": ""})
    (tmp_path / "g/link.png").symlink_to(tmp_path / "secret.png")
    assert [problem["code"] for problem in problems(name)] == ["outside"]
    assert problems(name, "--allow", tmp_path) == []


@pytest.mark.parametrize("image", ["'https://example.invalid/a.png'", "refers.svg"])
def test_an_address_is_refused(game, problems, image):
    [problem] = problems(
        game(f"[{{image: {image}}}]", files={"refers.svg": SVG.format("https://example.invalid/a.png")})
    )
    assert "never touches" in problem["message"]


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("{{ 9 ** (9 ** 9) }}", "limit"),
        ("{{ 'x' * 10 ** 10 }}", "limit"),
        ("{{ range(10 ** 9) | list }}", "limit"),
        ("{% for a in range(9999) %}{% for b in range(9999) %}{% endfor %}{% endfor %}", "limit"),
        ("{{ ('x' * 9999) | replace('x', 'x' * 9999) }}", "limit"),
        ("{{ 'x' | center(10 ** 10) }}", "template"),
        ("{{ '{:>9999999999}'.format(1) }}", "template"),
        ("{{ name.__class__ }}", "template"),
        ("{% include 'game.yaml' %}", "template"),
    ],
)
def test_an_expression_is_confined_and_has_a_budget(game, problems, text, code):
    [problem] = problems(game(f'- text: "{text}"'))
    assert (problem["code"], problem["line"]) == (code, 1)


def test_nested_repeats_have_a_budget(game, problems):
    template = "[{for: a in range(999), group: [{for: b in range(999), shape: star, x: '{{ a + b }}'}]}]"
    assert [problem["code"] for problem in problems(game(template))] == ["limit"]


def test_an_image_with_too_many_pixels_is_refused(game, problems, tmp_path):
    name = game("[{image: a.png}]")
    Image.new("1", (10_000, 9_000)).save(tmp_path / "g/a.png")
    [problem] = problems(name)
    assert (problem["code"], problem["file"][-5:]) == ("limit", "a.png")
