import pytest

TEMPLATE = '{styles: {flavour: {italic: true}}, elements: [{text: "{{ text }}", inset: 6}]}'
PALETTE = "palette: {ember: firebrick}"


@pytest.mark.parametrize(("tag", "meant"), [("embr", "ember"), ("Ember", "ember"), ("flavor", "flavour")])
def test_a_misspelt_tag_gets_a_warning_at_its_cell(game, problems, tag, meant):
    [problem] = problems(game(TEMPLATE, f"text\n<{tag}>Burn</{tag}>\n", top=PALETTE))
    assert (problem["severity"], problem["file"], problem["line"]) == ("warning", "g/cards.csv", 2)
    assert f"did you mean '{meant}'" in problem["hint"]


@pytest.mark.parametrize("text", ["<ember>Burn</ember>", "<embr> alone", "<html>code</html>", "&lt;embr>x</embr>"])
def test_other_tags_keep_quiet(game, problems, text):
    assert problems(game(TEMPLATE, f"text\n{text}\n", "markup: all", PALETTE)) == []


def test_tags_round_a_field_give_translators_nothing_to_do(run, game, tmp_path):
    run("translate", game('- {text: "<b>{{ name }}</b>"}\n- {text: "<b>Cost</b> <unclosed>"}'), "de")
    catalogue = (tmp_path / "g/locales/de.po").read_text(encoding="utf-8")
    assert ("<b>{name}</b>" in catalogue, "<b>Cost</b> <unclosed>" in catalogue) == (False, True)
