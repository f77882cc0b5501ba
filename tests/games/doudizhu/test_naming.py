"""The client names a selection itself, and must agree with the rules."""

import json
from random import Random

import pytest
from PySide6.QtQml import QJSEngine

from tests.games.doudizhu.positions import FOLDER


@pytest.fixture
def client(qapp):
    """`client("expression of x", values)` maps the values in the client's JavaScript."""
    engine = QJSEngine()
    engine.installExtensions(QJSEngine.Extension.TranslationExtension)
    for name in ("plays", "picking", "wording", "chart"):
        module = engine.importModule(str(FOLDER / "client" / f"{name}.mjs"))
        engine.globalObject().setProperty(name, module)

    def run(expression, values):
        mapper = engine.evaluate(f"text => JSON.stringify(JSON.parse(text).map(x => {expression}))")
        return json.loads(mapper.call([json.dumps(values)]).toString())

    return run


def test_every_play_has_the_same_name(game, client):
    names = client("plays.classify(x)?.name", [play.ranks for play in game.every_play])
    assert names == [play.name for play in game.every_play]


def test_near_misses_are_judged_alike(game, client):
    dice, deck = Random(0), game.cards.ranks_of(game.cards.DECK)
    selections = []
    for play in dice.choices(game.every_play, k=2000) + game.every_play[:520]:
        kept = dice.sample(play.ranks, play.size - dice.randint(0, 1))
        added = dice.sample(game.cards.without(deck, play.ranks), dice.randint(0, 2))
        selections.append("".join(kept + added)[:20])
    expected = [(play := game.classify(ranks)) and play.name for ranks in selections]
    assert client("plays.classify(x)?.name", selections) == expected


def test_both_agree_on_what_beats_what(game, client):
    plays = list({(play.kind, play.body): play for play in game.every_play}.values())
    table = "(all => all.map(a => all.map(b => plays.beats(a, b))))(x.map(plays.classify))"
    [verdicts] = client(table, [[play.ranks for play in plays]])
    assert verdicts == [[play.beats(other) for other in plays] for play in plays]


def test_the_chart_has_a_true_example_of_every_kind(game, client):
    [entries] = client("chart.chart()", [None])
    titles = [kind.title for kind in game.combinations.KINDS]
    assert [entry["title"] for entry in entries] == titles
    assert [game.classify(entry["cards"]).kind.title for entry in entries] == titles


def test_a_selection_that_loses_says_how(client):
    pairs = [["44", "55"], ["44", "5"], ["456789", "34567"], ["45", ""], ["66", "55"]]
    assert client("wording.verdictOn(...x).text", pairs) == [
        "Pair of 4s: too low",
        "Pair of 4s: wrong kind",
        "Chain, 4 to 9: wrong length",
        "Not a combination",
        "Pair of 6s",
    ]


def test_a_drag_across_a_chain_picks_the_chain(client):
    drags = ["8776554", "776655", "87654", "98654"]
    assert client("picking.chainWithin(x.split(''))", drags) == ["87654", None, None, None]


def test_the_score_explains_every_multiplier(game, client):
    match = game.after(game.holding("3333BR", "4", "5", bid=3), "3333", "pass", "pass", "BR")
    view = json.loads(json.dumps(game.module.view(match, 1), default=vars))
    assert client("wording.stakeLines(x)", [view])[0] == [
        ["Winning bid", "3"],
        ["2 bombs or rockets, each doubling it", "× 4"],
        ["Spring: the peasants never played", "× 2"],
        ["Stake", "24"],
    ]
