"""Launchers on computers of their own: on one network, and in three homes."""

import json

import pytest

from tests.support.distant_player import DistantPlayer
from tests.support.networks import RELAY_ADDRESS, Networks
from tests.support.stand_in_relay import StandInRelay

NAMES = ("Annika Host", "Bobby Link", "Cleo Code")


@pytest.fixture
def networks():
    with Networks() as networks:
        yield networks


class LastCard:
    """Plays the game, and gathers what no listener may see."""

    def __init__(self, code, *players):
        self.players = list(players)
        self.identities = [each.identity() for each in players]
        self.names = [name.split()[0] for name in NAMES[: len(players)]]
        self.secrets = [code, *self.names, *(token for _, token in self.identities)]
        self.hands = []
        self._version = 0
        players[0].start()

    def go_round(self):
        """Everyone moves, and nobody sheds a card, so the game cannot end."""
        waited_for = set(range(len(self.players)))
        while waited_for:
            waited_for.discard(self._move(("draw", "pass", "accept")))

    def finish(self):
        while not self.players[0].update(self._version)["result"]:
            self._move(("play",))
        results = [each.update(self._version)["result"] for each in self.players]
        assert results == results[:1] * len(results) and len(results[0]["winners"]) == 1
        assert [each.identity() for each in self.players] == self.identities

    def _move(self, liked):
        [seat] = self.players[0].update(self._version)["turn"]
        player = self.players[seat]
        update = player.update(self._version)
        if len(hand := json.loads(update["views"][str(seat)])["hand"]) > 2:
            # As it stands in a push, inside the view's own string.
            self.hands.append(json.dumps(json.dumps(hand, separators=(",", ":")))[1:-1])
        moves = player.legal_moves()
        assert player.move(max(moves, key=lambda move: move.startswith(liked)))[0]
        self._version = update["version"] + 1
        return seat


def test_on_one_network_the_code_alone_serves_and_nothing_leaves_it(networks, tmp_path):
    anns, bobs = networks.computer(), networks.computer()
    anns.cable("eth0", bobs, "eth0")
    for number, computer in enumerate((anns, bobs), 2):
        computer.move_to(f"192.168.77.{number}")
        # A router that is there, so that whatever is meant for the internet shows on the cable.
        computer.ip("neighbour add 192.168.77.1 lladdr 02:00:00:00:00:01 dev eth0")
    with (
        bobs.capturing("eth0", tmp_path / "lan") as lan,
        DistantPlayer(anns, NAMES[0], tmp_path) as ann,
        DistantPlayer(bobs, NAMES[1], tmp_path) as bob,
    ):
        code, link = ann.host("lastcard")
        assert f"/{code}/192.168.77.2:" in link
        bob.join(code)
        game = LastCard(code, ann, bob)
        game.go_round()
        anns.move_to("192.168.77.9")
        game.go_round()
        assert ann.routes() == {game.identities[1][0]: "network"}
    assert lan.holds(game.secrets + game.hands) == []
    assert lan.packets("udp and src 192.168.77.9 and dst 192.168.77.3")
    assert lan.packets("tcp or (ip and not dst net 192.168.77.0/24 and not multicast)") == []


def test_friends_in_three_homes_finish_a_game_whatever_moves_or_restarts(networks, tmp_path):
    internet = networks.internet()
    homes = [networks.home(internet, number) for number in (1, 2, 3)]
    enter = networks.enter_context
    at_relay = enter(internet.capturing("net", tmp_path / "relay"))
    at_home = enter(homes[0].capturing("eth0", tmp_path / "lan"))
    inside = enter(homes[0].capturing("lo", tmp_path / "loopback"))
    relay = enter(StandInRelay(tmp_path, RELAY_ADDRESS, internet.prefix))

    def launch(number):
        return enter(DistantPlayer(homes[number], NAMES[number], tmp_path, relay.url))

    ann, bob, cleo = map(launch, range(3))
    code, _ = ann.host("lastcard")
    assert (relay.visits, at_relay.packets("tcp or udp")) == (0, [])
    short_code, link = ann.invite_over_the_internet()
    assert short_code[4:] == f"-{code}"
    bob.join(link)
    cleo.join(short_code)
    game = LastCard(code, ann, bob, cleo)
    game.go_round()
    assert ann.routes() == {user_id: "relay" for user_id, _ in game.identities[1:]}

    homes[0].move_to("192.168.1.77")
    game.go_round()

    ann.crash()
    cleo.crash()
    for seat in (0, 2):
        game.players[seat] = launch(seat)
    for seat in (0, 2):
        game.players[seat].come_back()
    game.go_round()

    relay.stop()
    relay.start()
    game.finish()
    assert game.players[0].invite_over_the_internet()[0] == short_code

    for capture in (at_relay, at_home):
        assert len(capture.packets("tcp")) > 100
        assert capture.holds([*game.secrets, *game.hands, link[-16:]]) == []
    # The host's launcher talks to its own server in clear, which shows that the search can find.
    assert len(inside.holds([code, *game.names, game.identities[0][1]])) == 5
    assert inside.holds(game.hands)
