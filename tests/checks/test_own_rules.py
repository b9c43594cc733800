import pytest

from games import write

CARDS = """
    Name,Count,Type,Type:de,Cost,Power,Keywords,Becomes,Tags
    Meadow,4,Land,Land,,,,,
    Cub,3,Creature,Wesen,1,3,"Haste, Guard","Bear, the Elder",
    "Bear, the Elder",2,Creature,Wesen,3,4,Guard,,
    Wyrm,1,Creature,Wesen,3,8,Flying,"cub, Dragon",Legend
    Gone,0,Relic,Relikt,0,9,,,
    """


@pytest.fixture
def broken(problems, tmp_path):
    """What `check` says of one rule, which is on line 5, as (severity, code, file, line, message)."""

    def of_rule(rule, *words, cards=CARDS):
        top = "values: {limit: 7}\ndecks: {main: cards.csv, extra: {cards: [{name: Dragon, count: 2}]}}\n"
        write(tmp_path, {"game.yaml": f"{top}checks:\n  rules:\n    - {{{rule}}}\n", "cards.csv": cards})
        keys = "severity", "code", "file", "line", "message"
        listed = (problem for problem in problems(*words) if "translated" not in problem["code"])
        return [tuple(problem[key] for key in keys) for problem in listed]

    return of_rule


def test_a_broken_rule_is_at_the_cards_row_with_its_values_and_reason(broken, run, tmp_path):
    said = "'Wyrm' breaks the rule power <= 2 * cost + 1 (power is 8, cost is 3): too strong"
    rule = "deck: main, must: power <= 2 * cost + 1, because: too strong"
    assert broken(rule) == [("error", "rule", "cards.csv", 5, said)]
    assert (run("build").exit_code, list(tmp_path.rglob("*.pdf"))) == (1, [])
    assert broken(rule, "--lang", "all") == [("error", "rule", "cards.csv", 5, said)]
    assert broken(f"{rule}, severity: warning") == [("warning", "rule", "cards.csv", 5, said)]
    assert (run("build").exit_code, run("build", "--strict").exit_code) == (0, 1)


@pytest.mark.parametrize(
    "rule",
    [
        "deck: main, must: power <= 2 * cost + 1, unless_tagged: legend",
        "deck: main, where: cost < 3, must: power <= values.limit",
        "deck: main, where: type == 'Creature', total: 6",
        "deck: main, where: type == 'Land', total: 40%",
        "deck: [main, extra], where: type == 'Land', total: 33%",
        "deck: main, where: type == 'Relic', total: 0",
        "deck: main, hand: 2, want: [1+ type=Land, 1+ keywords=Guard], chance: 44-45%",
        "deck: main, hand: 1, want: type=Land, chance: 40%+",
        "deck: main, where: type != 'Land', field: [cost, power], required: true",
        "deck: main, field: type, one_of: [Land, Creature]",
        "deck: main, field: keywords, one_of: [Haste, Guard, Flying]",
        "deck: main, field: becomes, card_in: [main, extra]",
    ],
)
def test_a_kept_rule_is_quiet_in_every_language(broken, rule):
    assert broken(rule, "--lang", "all") == []


@pytest.mark.parametrize(
    ("rule", "place", "said"),
    [
        ("must: power <= values.limit", ("cards.csv", 5), "(power is 8, values.limit is 7)"),
        ("must: power >= 1", ("cards.csv", 2), "(power is blank)"),
        ("where: type == 'Land', total: 5-8", ("game.yaml", 5), "4 cards where type == 'Land', and should have 5 to 8"),
        ("where: type == 'Land', total: 41%+", ("game.yaml", 5), "which is 40.0%, and should have at least 41%"),
        # 4 × 5 of the 45 hands.
        ("hand: 2, want: [type=Land, keywords=Guard], chance: 45%+", ("game.yaml", 5), "a chance of 44.4%"),
        ("hand: 2, want: type=Land, chance: 66.7%+", ("game.yaml", 5), "a chance of 66.666667%"),
        ("field: Cost, required: true", ("cards.csv", 2), "'Meadow' has no cost"),
        ("field: keywords, one_of: [haste, Guard, Flying]", ("cards.csv", 3), "keywords 'Haste', which is not on"),
        ("field: tags, one_of: [rare]", ("cards.csv", 5), "tags 'legend'"),
        ("field: becomes, card_in: main", ("cards.csv", 5), "'Dragon', which is no card in main"),
    ],
)
def test_each_kind_of_rule_fires(broken, rule, place, said):
    [(severity, code, file, line, message)] = broken(f"deck: main, {rule}")
    assert (severity, code, (file, line)) == ("error", "rule", place)
    assert said in message


@pytest.mark.parametrize("must", ["power <= 2 * cost + 9", "cost <= 9", "power <= cost or power > 0"])
def test_an_x_is_never_judged_in_silence(broken, must):
    cards = CARDS.replace("Wesen,1,3", "Wesen,X,3")
    [(_, _, file, line, message)] = broken(f"deck: main, must: {must}", cards=cards)
    assert (file, line, "'Cub' can't be judged" in message, "cost is X" in message) == ("cards.csv", 3, True, True)
    assert broken(f"deck: main, where: cost != 'X', must: {must}", cards=cards) == []


@pytest.mark.parametrize(
    ("rule", "said"),
    [
        ("deck: main, must: powr < 9", "did you mean 'power'"),
        ("deck: main, must: true or powr < 9", "did you mean 'power'"),
        ("deck: main, must: power < values.limt", "did you mean 'limit'"),
        ("deck: main, where: type = 'Land', total: 4", "= does not compare"),
        ("deck: main, must: '{{ power < 9 }}'", "no braces"),
        ("deck: mian, total: 10", "no deck 'mian'"),
        ("deck: main, field: becomes, card_in: mian", "no deck 'mian'"),
        ("deck: main, totl: 10", "did you mean 'total'"),
        ("deck: main, total: lots", "not a range"),
        ("deck: main, hand: 2, want: Cub, chance: 0.9", "not a percentage"),
        ("deck: main, hand: 2, want: Cub", "no 'chance'"),
        ("deck: main, hand: 2, want: type=Lnad, chance: 9%+", "no card has the type 'Lnad'"),
        ("deck: main, hand: 11, want: Cub, chance: 9%+", "can't come from 10 cards"),
        ("deck: main, field: cots, required: true", "the field 'cots'"),
        ("deck: main, field: cost", "asks nothing"),
        ("deck: main, because: why not", "asks nothing"),
    ],
)
def test_a_fault_in_a_rule_is_one_error_at_the_rule(broken, rule, said):
    [(severity, _, file, line, message)] = broken(rule)
    assert (severity, file, line) == ("error", "game.yaml", 5)
    assert said in message


def test_a_rule_that_chooses_no_card_says_so(broken):
    [(severity, _, _, line, message)] = broken("deck: main, where: type == 'land', must: cost > 9")
    assert (severity, line, "checks nothing" in message) == ("note", 5, True)
