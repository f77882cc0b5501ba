"""Times play between homes, through a stand-in relay: python -m tests.benchmarks.internet_play

Host and guests are behind routers of their own, in network namespaces, so it needs Linux and root.
"""

import tempfile
import time
from functools import partial
from pathlib import Path
from statistics import median

import psutil
from rich.console import Console
from rich.table import Table

from tests.support.distant_player import DistantPlayer
from tests.support.networks import RELAY_ADDRESS, Networks
from tests.support.stand_in_relay import StandInRelay

TRIES = 5
MOVES = 200
RELAY_DOWN_SECONDS = (0, 2, 20)
# Longer than QUIC keeps a silent connection.
SLEEP_SECONDS = 45
IDLE_SECONDS = 20


class Game:
    """Last Card between a host and a guest who shed a card only to keep the stock from ending."""

    def __init__(self, host, guest):
        self.players = [host, guest]
        self._version = 0
        host.start()

    def next_move(self):
        [seat] = self.players[0].update(self._version)["turn"]
        moves = self.players[seat].legal_moves()
        liked = ("play",) if len(moves) > 5 else ("draw", "pass", "accept")
        return seat, max(moves, key=lambda move: move.startswith(liked))

    def make(self, seat, move):
        accepted, seconds = self.players[seat].move(move)
        assert accepted, move
        self._version += 1
        return seconds

    def seconds_to_move_after(self, upset):
        """From the end of `upset`, or the time that it returns, to the answer to a guest's move."""
        while (coming := self.next_move())[0] == 0:
            self.make(*coming)
        began = upset() or time.monotonic()
        self.make(*coming)
        return time.monotonic() - began


def idle_cost(player):
    """Of a launcher that is in a room of its own computer, and of its server."""
    launcher = psutil.Process(player.sit_alone())
    processes = [launcher, *(p for p in launcher.children() if "local-server" in p.cmdline())]
    has_iroh = any("iroh" in mapped.path for p in processes for mapped in p.memory_maps())
    before = sum(sum(p.cpu_times()[:2]) for p in processes)
    time.sleep(IDLE_SECONDS)
    used = sum(sum(p.cpu_times()[:2]) for p in processes) - before
    return f"{used / IDLE_SECONDS:.2%} of a core, and iroh {'IS' if has_iroh else 'is not'} loaded"


def measure(networks, folder):
    internet = networks.internet()
    homes = [networks.home(internet, number) for number in (1, 2)]
    relay = networks.enter_context(StandInRelay(folder, RELAY_ADDRESS, internet.prefix))

    def launch(home, name):
        return networks.enter_context(DistantPlayer(homes[home], name, folder, relay.url))

    def spread(seconds):
        return f"{median(seconds):.2f} s, at most {max(seconds):.2f}"

    def newcomer_joins(invite, name):
        with DistantPlayer(homes[1], name, folder, relay.url) as newcomer:
            seconds = newcomer.join(invite)
            newcomer.leave()
        return seconds

    host = launch(0, "Host")
    host.host("lastcard")
    code, link = host.invite_over_the_internet()
    for kind, invite in (("link", link), ("code", code)):
        seconds = [newcomer_joins(invite, f"{kind}{number}") for number in range(TRIES)]
        yield f"From a {kind} to the room", spread(seconds)

    guest = launch(1, "Guest")
    guest.join(link)
    game, answered = Game(host, guest), ([], [])
    for _ in range(MOVES):
        seat, move = game.next_move()
        answered[seat].append(game.make(seat, move) * 1000)
    own, relayed = map(median, answered)
    assert list(host.routes().values()) == ["relay"]
    yield "Added to a move", f"{relayed - own:.1f} ms: {relayed:.1f} against the host's {own:.1f}"

    for home, who in enumerate(("host", "guest")):
        addresses = (f"192.168.{home + 1}.{10 + number}" for number in range(TRIES))
        moves = (lambda to=to, home=home: homes[home].move_to(to) for to in addresses)
        yield (
            f"After the {who}'s address changes",
            spread([*map(game.seconds_to_move_after, moves)]),
        )

    def restart_host():
        game.players[0].crash()
        began = time.monotonic()
        game.players[0] = launch(0, "Host")
        game.players[0].come_back()
        return began

    yield (
        "After the host is killed",
        spread([*map(game.seconds_to_move_after, [restart_host] * TRIES)]),
    )

    for down in RELAY_DOWN_SECONDS:

        def restart_relay(down=down):
            relay.stop()
            time.sleep(down)
            relay.start()

        seconds = [game.seconds_to_move_after(restart_relay) for _ in range(3)]
        yield f"After the relay was down for {down} s", spread(seconds)

    for seat, who in enumerate(("host", "guest")):
        sleep = partial(game.players[seat].sleep, SLEEP_SECONDS)
        yield f"After the {who} slept", f"{game.seconds_to_move_after(sleep):.2f} s"

    yield "Idle, not hosting", idle_cost(launch(1, "Loner"))


def main():
    table = Table("Measure", "Median", box=None)
    load = psutil.getloadavg()[0]
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder, Networks() as networks:
        for row in measure(networks, Path(folder)):
            table.add_row(*row)
    Console(width=100).print(table)
    print(f"Load: {load:.1f} before, {psutil.getloadavg()[0]:.1f} after.")


if __name__ == "__main__":
    main()
