"""One cause gives one message."""

import pytest

from games import picture

NAMES = "name\n" + "".join(f"Card {n}\n" for n in range(40))


@pytest.mark.parametrize(
    ("template", "code"),
    [
        ("[{text: '{{ name }}', inset: 5, colour: yellow}]", "contrast"),
        ("[{text: '{{ name }}', inset: 5}, {shape: rect, fill: wheat}]", "covered"),
        ("[{text: '{{ name }}', inset: 5}, {text: Over, inset: 5}]", "overlap"),
        ("[{text: '{{ name }}', x: 1, y: 9}]", "safe-area"),
        ("[{image: '{{ id }}.png'}]", "resolution"),
    ],
)
def test_a_fault_of_the_template_is_one_message_with_a_count_and_examples(game, problems, template, code):
    files = {f"card-{n}.png": picture(size=(20 + n, 20)) for n in range(40)}
    [problem] = problems(game(template, NAMES, files=files))
    assert problem["code"] == code
    assert problem["message"].endswith("(and on 39 more cards): also d/card-1, d/card-2, d/card-3, …")
    assert [case["card"] for case in problem["cases"]] == [f"d/card-{n}" for n in range(40)]


def test_check_can_list_every_case(game, run):
    name = game("[{text: '{{ name }}', inset: 5, colour: yellow}]", NAMES)
    assert [run("check", name, *flag).stdout.count("warning[contrast]") for flag in ([], ["--all"])] == [1, 40]


def test_two_causes_are_two_messages(game, problems):
    template = "[{text: '{{ name }}', inset: 5, colour: yellow}, {text: '{{ name }}!', inset: 30 5, colour: cyan}]"
    assert [problem["code"] for problem in problems(game(template, NAMES))] == ["contrast", "contrast"]


def test_one_pair_of_colours_is_one_message(game, problems):
    cards = "id,rank,colour\n" + "".join(f"a{n},{n},#d62728\nb{n},{n},#5c8a1e\n" for n in range(20))
    template = "{background: '{{ colour }}', elements: [{text: '{{ rank }}', inset: 5, colour: white}]}"
    [problem] = problems(game(template, cards))
    assert (problem["code"], len(problem["cases"])) == ("colour-vision", 20)


def test_many_like_faults_of_the_data_are_one_message(game, problems):
    cards = "name\n" + "".join(f"Card {n}\nCard {n}\n" for n in range(30))
    [problem] = problems(game("[{text: '{{ name }}', inset: 5}]", cards))
    assert (problem["code"], problem["line"]) == ("repeated-id", 3)
    assert problem["message"].endswith("(and 29 more like it): also g/cards.csv:5, g/cards.csv:7, g/cards.csv:9, …")


def test_errors_in_the_data_each_keep_their_line(game, problems):
    cards = "name,count\n" + "".join(f"Card {n},some\n" for n in range(12))
    assert [problem["line"] for problem in problems(game("[{text: A, inset: 5}]", cards))] == list(range(2, 14))


def test_a_pile_of_texts_is_one_message_and_a_case_for_each(game, problems):
    [problem] = problems(game("[{for: n in range(500), text: 'Text {{ n }}', inset: 5}]"))
    assert (problem["code"], len(problem["cases"])) == ("overlap", 499)
