import pytest

from tests.games.doudizhu.positions import FOLDER
from tests.games.endings import play_out


@pytest.mark.parametrize(
    ("hands", "moves", "choices"),
    [
        pytest.param("4444 5 6", "", "4444", id="goes out"),
        pytest.param("34567899 KKAA22J TTJQQ2B", "", "345678 3456789", id="keeps a chain whole"),
        pytest.param("3BR 456789TJQ 456789TJQ", "", "B R BR", id="takes a sure way out"),
        pytest.param("3559 K 46", "", "55", id="leads no solo to a foe's last card"),
        pytest.param("3789TTQQAA22 55669KK 4", "3,9,pass,pass", "5", id="feeds its partner"),
        pytest.param("3Q 4689KK 557JA", "3,4", "A", id="blocks the landlord's last card"),
        pytest.param("3456789JQKK 2TT56 348JR", "3,2", "pass", id="leaves its partner's lead"),
        pytest.param("3456789JQKK A34 56TTTTQ", "3,A", "pass", id="does not bomb its partner"),
        pytest.param("33KK 4 55789999J", "33,pass", "55 9999", id="stops a foe near the end"),
        pytest.param("34 5K 9", "3,5", "9", id="goes out over its partner"),
    ],
)
@pytest.mark.parametrize("level", ["normal", "hard"])
def test_the_bot(game, level, hands, moves, choices):
    match = game.after(game.holding(*hands.split()), *filter(None, moves.split(",")))
    assert game.bot_choice(match, level).removeprefix("play ") in choices.split()


@pytest.mark.parametrize(
    ("hand", "bid"), [("3456789TTKKAA22BR", "bid 3"), ("33446678899JJQQKK", "pass")]
)
def test_it_bids_by_its_hand(game, hand, bid):
    view = game.module.view(game.dealt(), 0)
    view |= {"hand": hand, "unseen": game.cards.without(game.cards.ranks_of(game.cards.DECK), hand)}
    assert game.module.bot_move(view, ["pass", "bid 1", "bid 2", "bid 3"], "normal", None) == bid


def test_it_beats_random_players():
    outcomes = [
        play_out(FOLDER, seed=seed, bots={0: "normal"}, checks="basic") for seed in range(6)
    ]
    assert sum(0 in outcome.winners for outcome in outcomes) >= 5


def test_three_bots_finish_a_match():
    bots = {0: "normal", 1: "normal", 2: "easy"}
    ending = play_out(FOLDER, seed=1, settings={"deals": 2}, bots=bots, checks="basic")
    assert ending.state.deal_number == 2
