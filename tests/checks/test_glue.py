import pytest

from pnpkit.mechanics.glue.lists import forms

GERMAN = """
    glue:
      classes:
        article: {words: [der, die, das, ein, eine]}
        pronoun: {words: [mein]}
        preposition: {words: [von, durch, mit, für]}
        conjunction: {words: [und]}
        affix: {words: [-s, -es]}
      examples: []
    decks:
      glue:
        replace:
          - {id: the, word: Der/die/das}
          - {id: a, word: ein(e)}
          - {id: s, word: -(e)s}
          - {id: of, word: von}
          - {id: by, word: durch}
          - {id: with, word: mit}
          - {id: for, word: FÜR}
          - {id: my, word: mein}
    """
AND = 'msgctxt "glue/and/word"\nmsgid "and"\nmsgstr "{}"\n'


@pytest.mark.parametrize("lang", [None, "pseudo", "en-GB"])
def test_the_shipped_games_pass(bluff, braggart, lang):
    assert bluff.problems(lang=lang) == braggart.problems(lang=lang) == []


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("a(n)", ["a", "an"]),
        ("der/die/das", ["der", "die", "das"]),
        ("El / La", ["el", "la"]),
        ("-(e)s", ["-s", "-es"]),
        ("-’S", ["-'s"]),
        ("İle", ["ile"]),
        ("/", ["/"]),
        ("(", ["("]),
    ],
)
def test_forms(text, expected):
    assert forms(text) == expected


def test_many_brackets_do_not_multiply_without_end():
    assert len(forms("".join(f"({number})" for number in range(60)))) <= 64


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("the", "dragon", "'dragon' is not in the class 'article'"),
        ('"-s"', "-dragon", "'-dragon' is not in the class 'affix'"),
        ('"-s"', "ing", "'ing' is not in the class 'affix'"),
        ("the", "the/dragon", "its form 'dragon'"),
        ("a(n)", "a(xe)", "its form 'axe'"),
        ("the", '""', "has no word"),
    ],
)
def test_a_glue_card_must_belong_to_its_class(braggart, old, new, said):
    problem = braggart.only("glue", braggart.edit("glue.yaml", f"word: {old}", f"word: {new}"))
    assert said in problem.message
    assert problem.card.startswith("glue/")


def test_glue_in_the_wrong_class_is_told_its_own(braggart):
    problem = braggart.only("glue", braggart.edit("glue.yaml", "word: the", "word: upon"))
    assert problem.hint == "change its class to preposition"


def test_a_class_must_exist(braggart):
    problem = braggart.only("glue", braggart.edit("glue.yaml", "class: article", "class: artcle"))
    assert problem.hint == "did you mean 'article'?"


def test_a_printed_example_must_be_in_its_list(braggart):
    braggart.only("glue", braggart.edit("glue-classes.yaml", "[my, you]", "[my, dragon]"))


def test_a_word_card_that_is_mere_glue(braggart):
    at = braggart.edit("amplifier.yaml", "word: Angry", "word: Beyond")
    assert braggart.only("mere-glue", at, severity="warning").card == "amplifier/angry"


@pytest.mark.parametrize("lead", ["I once stormed", "I ... stormed …", '""'])
def test_a_lead_has_one_blank(braggart, lead):
    at = braggart.edit("judge.yaml", "I once stormed ...", lead)
    assert braggart.only("lead", at).card == "judge/apprentice"


def test_an_ellipsis_is_a_blank_and_a_full_stop_may_follow_one(braggart):
    braggart.edit("judge.yaml", "I once stormed ...", "I once stormed …")
    braggart.edit("judge.yaml", "I live ...", "I live ....")
    assert braggart.problems() == []


def test_a_language_without_lists_is_warned_once(braggart):
    braggart.write({"locales/de.po": AND.format("und")})
    [problem] = braggart.problems(lang="de")
    assert (problem.severity, problem.code) == ("warning", "glue-language")
    assert "locales/de.yaml" in problem.hint


def test_a_translation_is_judged_by_its_own_lists_at_its_own_line(braggart):
    braggart.write({"locales/de.yaml": GERMAN, "locales/de.po": AND.format("und")})
    assert braggart.problems(lang="de") == []
    braggart.only("glue", braggart.edit("locales/de.po", '"und"', '"Drache"'), lang="de")


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("concept/drunkenness", "concept/sobriety", "prints no card 'sobriety'"),
        ("concept/drunkenness", "concpt/drunkenness", "not a deck of word cards"),
        ("concept/drunkenness", "judge/king", "not a deck of word cards"),
        ("concept/drunkenness", "the", "no word card"),
        ("concept/drunkenness", "glue/the", "no word card"),
        ("possession/palace", "concept/drunkenness", "2 times, and the deck has 1"),
        ("un-", "mega-", "'mega-' is not legal glue"),
        ("judge: assassin", "judge: ninja", "prints no card 'ninja'"),
        ("medal: silver", "medal: tin", "no medal 'tin'"),
        ("medal: silver", "medal: bronze", "round 1 awards no bronze with 5 players"),
        ("medal: silver", "medal: gold", "gives gold twice"),
    ],
)
def test_an_example_must_be_playable(braggart, old, new, said):
    assert said in braggart.only("example", braggart.edit("examples.yaml", old, new)).message


def test_an_example_may_use_each_copy_but_no_card_with_a_count_of_0(braggart):
    braggart.edit("examples.yaml", "possession/palace", "concept/drunkenness")
    braggart.edit("concept.yaml", "id: drunkenness", "id: drunkenness\n  count: 2")
    braggart.edit("concept.yaml", "id: agony", "id: agony\n  count: 0")
    braggart.only("example", braggart.line("examples.yaml", "concept/agony"))


@pytest.mark.parametrize("name", ["amplifier.yaml", "judge.yaml", "glue.yaml"])
def test_an_unreadable_deck_causes_no_further_problems(braggart, name):
    assert braggart.write({name: "- [broken"}).problems() == []
