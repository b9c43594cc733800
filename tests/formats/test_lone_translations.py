"""A lone file that was translated and printed with `basic`, before it had a guessed layout."""

import pytest

from games import edit, write


@pytest.fixture
def quiz(tmp_path):
    rows = "Question,Answer,Category\nWhat is 2+2?,Four,Maths\nCapital of France?,Paris,Places\n"
    return write(tmp_path / "quiz", {"quiz.csv": rows}) / "quiz.csv"


def test_translate_keeps_a_label_that_only_basic_prints(quiz, run):
    po = quiz.parent / "locales/de.po"
    assert run("translate", quiz, "de", "--template", "basic").exit_code == 0
    edit(po, 'msgid "Answer"\nmsgstr ""', 'msgid "Answer"\nmsgstr "Antwort"')
    assert run("translate", quiz, "de").exit_code == 0
    assert '\nmsgid "Answer"\nmsgstr "Antwort"' in po.read_text(encoding="utf-8")


def test_it_does_not_ask_for_that_label(quiz, run):
    assert run("translate", quiz, "de").exit_code == 0
    assert 'msgid "Answer"' not in (quiz.parent / "locales/de.po").read_text(encoding="utf-8")
