"""Run the docs' examples, and hold their tables to the code.

In a page, a block marked `file=NAME` writes that file or, if it is a `diff`, edits it. In a `console` block each `$`
line is run, and each line after it must be in its output, where … stands for anything.
"""

import ast
import re
import shlex
import shutil
from pathlib import Path

import pytest
import tables

import pnpkit
from games import edit, write
from pnpkit import installed, limits

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
BLOCK = re.compile(r"^```(\w+)(?: (file|exit)=(\S+))?\n(.*?)^```$", re.MULTILINE | re.DOTALL)


def page(name):
    return (ROOT / "docs" / f"{name}.md").read_text(encoding="utf-8")


def blocks(path):
    found = BLOCK.findall(path.read_text(encoding="utf-8"))
    return [block for block in found if block[0] in ("console", "python") or block[1]]


def side(diff, sign):
    return "".join(line[1:] or "\n" for line in diff.splitlines(keepends=True) if line[0] in f"{sign} \n")


def run_console(run, text, exit_code):
    for command, expected in re.findall(r"^\$ (.*)\n((?:[^$].*\n)*)", text, re.MULTILINE):
        program, *words = shlex.split(command, comments=True)
        if program == "cp":
            (shutil.copytree if words[0] == "-r" else shutil.copy)(ROOT / words[-2], words[-1])
            continue
        result = run(*words)
        assert (program, result.exit_code) == ("pnpkit", exit_code), result.output
        for line in expected.splitlines():
            pattern = ".*".join(map(re.escape, line.split("…")))
            assert re.search(pattern, result.output.replace("\\", "/")), f"{line}\nis not in:\n{result.output}"


@pytest.mark.parametrize("path", list(filter(blocks, PAGES)), ids=lambda path: path.name)
def test_the_examples_work(run, tmp_path, path):
    for language, key, value, text in blocks(path):
        if language == "console":
            run_console(run, text, int(value or 0))
        elif language == "diff":
            edit(tmp_path / value, side(text, "-"), side(text, "+"))
        elif key:
            write(tmp_path, {value: text})
        else:
            exec(text, {})


@pytest.mark.parametrize("path", PAGES, ids=lambda path: path.name)
def test_each_link_leads_somewhere(path):
    text = re.sub(r"`.*?`", "", BLOCK.sub("", path.read_text(encoding="utf-8")))
    links = re.findall(r"\]\((?!https?:)([^)#]+)", text)
    assert [link for link in links if not (path.parent / link).exists()] == []


@pytest.mark.parametrize("path", PAGES, ids=lambda path: path.name)
def test_each_link_to_a_heading_finds_it(path):
    def anchors(target):
        headings = re.findall(r"^#+ (.*)", BLOCK.sub("", target.read_text(encoding="utf-8")), re.MULTILINE)
        return [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]

    text = re.sub(r"`.*?`", "", BLOCK.sub("", path.read_text(encoding="utf-8")))
    links = re.findall(r"\]\(([\w./-]*)#([^)]+)\)", text)
    assert [(file, name) for file, name in links if name not in anchors(path.parent / (file or path.name))] == []


def test_the_manual_lists_every_page():
    assert [path.name for path in PAGES if path.stem != "README" and f"({path.name})" not in page("README")] == []


def test_generated_tables_and_schemas_are_up_to_date():
    assert [path.name for path, data in tables.files().items() if path.read_bytes() != data] == [], "run: make docs"


def test_every_problem_code_is_documented():
    calls = (
        node
        for path in ROOT.glob("generator/**/*.py")
        for node in ast.walk(ast.parse(path.read_bytes()))
        if isinstance(node, ast.Call)
        and getattr(node.func, "id", "") in ("error", "warning", "note", "refusal", "Flaw")
    )
    raised = {call.args[0].value for call in calls if isinstance(call.args[0], ast.Constant)}
    first_cells = " ".join(re.findall(r"^\| (`.*?) \|", page("problems"), re.MULTILINE))
    assert set(re.findall(r"`(.*?)`", first_cells)) == raised


def test_the_limits_are_the_codes():
    stated = re.findall(r"\| ([\d,]+)( MiB)? \|", page("limits"))
    numbers = [int(number.replace(",", "")) * (limits.MIB if unit else 1) for number, unit in stated]
    assert numbers == [value for name, value in vars(limits).items() if name.isupper() and name != "MIB"]


def test_every_icon_and_api_name_is_documented():
    icons = [path.stem for path in installed.SHARED.glob("icons/*.svg")]
    names = {"templates": icons, "python": pnpkit.__all__}
    assert [name for key in names for name in names[key] if not re.search(f"`{name}[`(]", page(key))] == []
