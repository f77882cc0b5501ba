"""Each bundled game at 800×600: legible in both themes, and playable with no mouse."""

import re
from contextlib import ExitStack, closing
from pathlib import Path

import pytest

from launcher.client.play import starting
from launcher.protocol.sessions import SessionOptions
from tests.games.playing import Visitor
from tests.support import screen_audit
from tests.support.clients import connect_as
from tests.support.driven_table import pump_until
from tests.support.tour import GUESTS, OWN_NAME

# The guests, settings under which the host moves at once, and keys of which one makes a move.
GAMES = {
    "tictactoe": (1, {}, ["Return"]),
    "chess": (1, {}, ["Space", "Up", "Space"]),
    "bingo": (3, {"draw_ms": 10_000}, ["B"]),
    "doudizhu": (2, {}, ["1"]),
    "lastcard": (3, {"auto_call": True}, ["D", "1"]),
    "spades": (3, {}, ["Return"]),
    "liarsdice": (3, {}, ["Return"]),
}


def faults(screen):
    for label in screen["labels"]:
        if label["contrast"] is not None and label["contrast"] < label["least_contrast"]:
            yield f"Contrast {label['contrast']} of {label['text']!r}"
        if label["sticks_out"]:
            yield f"{label['text']!r} sticks out"
    yield from (f"{each['what']} has no name" for each in screen["controls"] if not each["name"])


def lasting_faults(table):
    """After some deals, a seat's speech bubble covers its name for a moment."""

    def read():
        return set(faults(table.ask("read_screen")))

    try:
        pump_until(lambda: not read())
    except AssertionError:
        return read()
    return set()


def begins_with_our_usual_turn(update):
    """A Wild that Last Card turns up first dims the table behind a choice of colours."""
    return (update.turn or [0]) == [0] and not re.search(r'"phase": ?"color"', update.views[0])


@pytest.mark.parametrize("game_id", GAMES)
def test_a_game_is_legible_and_shows_its_cursor_and_takes_a_move_by_keys(
    server, driven_tables, game_id
):
    driven_tables.script = (str(Path(screen_audit.__file__).with_name("audited_table_child.py")),)
    guest_count, settings, keys = GAMES[game_id]
    with ExitStack() as stack:
        people = [stack.enter_context(closing(connect_as(n, server.url))) for n in GUESTS]
        ann = Visitor(server.url, OWN_NAME, driven_tables)
        stack.callback(ann.leave)
        for _ in range(100):
            room = starting.open_room(ann.connection, ann.api.get_game(game_id))
            for guest in people[:guest_count]:
                guest.api.join_room(room.invite_code)
            ann.api.start(room.session_id, SessionOptions(settings=settings))
            if begins_with_our_usual_turn(ann.api.get_update(room.session_id)):
                break
        game = ann.open(room.session_id)
        table = game.table
        table.resize(800, 600)
        table.wait_for("gameLoader", "progress", 1)

        found = lasting_faults(table)
        light = table.get(None, "color")
        ann.windows.set_dark(True)
        pump_until(lambda: table.get(None, "color") != light, "the dark theme")
        found |= {f"dark: {fault}" for fault in lasting_faults(table)}
        assert not found, "\n".join(sorted(found))

        # The foot of the game, clear of the panel's clocks and Bingo's balls.
        width = 300 if game_id == "bingo" else 540
        before = table.screenshot().copy(0, 250, width, 350)
        table.press("Right")
        assert table.screenshot().copy(0, 250, width, 350) != before
        with game.moving():
            table.press(*keys)
