"""The hard level, and the packed hands that it plays with."""

from collections import Counter
from importlib import import_module
from random import Random
from types import SimpleNamespace

import pytest

from launcher.rules.python.importing import import_rules
from tests.games.doudizhu.positions import FOLDER


@pytest.fixture(scope="module")
def parts(game):
    # Another game's modules may have taken these names since `game` was made.
    import_rules(FOLDER)
    names = ("packed", "playouts", "splitting", "guessing", "search", "tactics", "weights")
    return SimpleNamespace(**{name: import_module(name) for name in names})


def tactics_of(game, parts, match):
    view = game.module.view(match, match.deal.turn)
    return view, parts.tactics.Tactics(view, match.deal.turn, parts.weights.Weights())


def guesses(game, parts, match, count=400):
    view, tactics = tactics_of(game, parts, match)
    guesser, rng = parts.guessing.Guesser(view, view["seat"], tactics.odds), Random(0)
    return [guesser.guess(rng) for _ in range(count)]


def unpacked(game, hand):
    return "".join(rank * (hand >> 4 * at & 15) for at, rank in enumerate(game.cards.RANKS))


def test_a_split_is_the_whole_hand_and_a_reply_beats_the_table(game, parts):
    rng, pack = Random(0), parts.packed
    _, tactics = tactics_of(game, parts, game.after(game.dealt(), "bid 3"))
    splitter = parts.splitting.Splitter(tactics.planner, tactics.weights)
    for _ in range(150):
        deck = rng.sample(game.cards.DECK, 37)
        hand, other = (game.cards.ranks_of(part) for part in (deck[:20], deck[20:]))
        moves = splitter.plays(pack.packed(hand))
        assert sum(move[2] for move in moves) == pack.packed(hand)
        for move in moves:
            play = game.classify(unpacked(game, move[2]))
            assert pack.move_of(play) == move
            replies = splitter.replies(pack.packed(other), *move[:2])
            assert bool(replies) == any(game.combinations.plays_in(other, play))
            for _, reply in replies:
                assert not Counter(unpacked(game, reply[2])) - Counter(other)
                assert reply[1] > move[1] or reply[0] == pack.BOMB_SHAPE


def test_guesses_fit_all_that_the_seat_has_seen(game, parts):
    match = game.after(game.dealt(3), "bid 3")
    for _ in range(4):
        game.after(match, game.bot_choice(match))
    real = [game.cards.ranks_of(player.hand) for player in match.deal.players]
    shown = Counter(card[0] for card in match.deal.kitty if card in match.deal.players[0].hand)
    found = {tuple(guess.hands) for guess in guesses(game, parts, match, 50)}
    assert len(found) > 40
    for hands in found:
        landlord, own, partner = (unpacked(game, hand) for hand in hands)
        assert (len(landlord), own) == (len(real[0]), real[1])
        assert Counter(landlord + partner) == Counter(real[0] + real[2])
        assert Counter(landlord) >= shown


def test_a_pass_tells_who_lacks_the_higher_card(game, parts):
    match = game.after(game.holding("34K", "567", "8A2"), "K", "pass", "A")
    twos = Counter("2" in unpacked(game, guess.hands[2]) for guess in guesses(game, parts, match))
    # Without the pass, seat 2 would have it two times in five.
    assert twos[True] > twos[False]


def test_it_does_not_read_the_other_hands(game, parts, monkeypatch):
    monkeypatch.setattr(parts.search, "WORK", 8000)
    match = game.after(game.dealt(5), "bid 3")
    first = game.bot_choice(match, "hard")
    assert game.bot_choice(game.module.redeal(match, 0, Random(1)), "hard") == first


def test_a_slow_computer_gets_the_tactics_choice(game, parts, monkeypatch):
    monkeypatch.setattr(parts.search, "SECONDS", 0)
    match = game.after(game.dealt(5), "bid 3")
    assert game.bot_choice(match, "hard") == game.bot_choice(match, "normal")


def test_a_deal_that_was_stored_without_its_history_goes_on(game):
    match = game.after(game.holding("3459", "567J", "8AA2"), "3", "5")
    del match.deal.history
    game.after(match, game.bot_choice(match, "hard"))
    assert [seat for seat, _ in game.module.view(match, 0)["history"]] == [2]
    assert game.bot_choice(match, "hard") in game.module.legal_moves(match, 0)
