"""Every screen at 800×600 in a made-up language, checked as it is really drawn."""

import re
from contextlib import closing
from pathlib import Path

import pytest
from PySide6.QtCore import Qt

from launcher.protocol.lengths import MAX_NAME_LENGTH
from tests.support import pseudo_locale
from tests.support.clients import connect_as
from tests.support.cuttable_proxy import CuttableProxy
from tests.support.detours import detours
from tests.support.library_tour import library_tour
from tests.support.pseudo_locale import CLOSE, OPEN
from tests.support.sample_games import build_secrets_game
from tests.support.screen_audit import keyboard_faults, read_screen
from tests.support.server_process import ServerProcess
from tests.support.sign_on_provider import Provider
from tests.support.static_site import serve_folder
from tests.support.tally_game import build_tally_games
from tests.support.tour import CHAT, GUESTS, OWN_NAME, declared_tour, tour

AUDITED_CHILD = Path(pseudo_locale.__file__).with_name("audited_table_child.py")
NAMES = [OWN_NAME, *GUESTS]
# What its rules write in the log, and as the reason for its end.
TICTACTOE = ["Three in a row", "took the centre"] + [
    f"took the {row} {column}"
    for row in ("top", "middle", "bottom")
    for column in ("left", "middle", "right")
]


def leaves(value):
    if isinstance(value, dict):
        value = [*value, *value.values()]
    if isinstance(value, list):
        return [leaf for each in value for leaf in leaves(each)]
    return [value.replace("_", " ")] if isinstance(value, str) else []


class Critic:
    def __init__(self):
        self.foreign = []
        self.pairs_measured = 0

    def allow(self, *texts):
        """What people, games and servers wrote stays as it is."""
        known = {*self.foreign, *(text.casefold() for text in texts if text)}
        self.foreign = sorted(known, key=len, reverse=True)

    def is_translated(self, text):
        text = re.sub(r"^http://\S+/join/\w+$", "", text)
        # An error's English detail follows its translated reason.
        text = re.sub(f"{CLOSE} \\(.*\\)$", CLOSE, text)
        text = re.sub(f"{OPEN}.*{CLOSE}", lambda found: self._between(found[0]), text).casefold()
        for known in self.foreign:
            text = re.sub(rf"(?<!\w){re.escape(known)}(?!\w)", "", text) if known in text else text
        return not re.search("[a-z]{2}", re.sub(r"\d+\.? \w+\.?, [\d:]+", "", text))

    def faults(self, screen):
        for label in screen["labels"]:
            text = label["text"]
            self.pairs_measured += label["contrast"] is not None
            if label["contrast"] is not None and label["contrast"] < 4.5:
                yield f"Contrast {label['contrast']} of {text!r}"
            if label["sticks_out"]:
                yield f"{text!r} sticks out"
            # A name may end in an ellipsis, and our own words may not. A room has its start.
            if label["cut"] and OPEN in text and not any(name[:20] in text for name in NAMES):
                yield f"{text!r} is cut off"
            is_the_games = label["in_game"] or label["name"] in ("howToPlay", "roomHowToPlay")
            if not is_the_games and not self.is_translated(text):
                yield f"{text!r} is not translated"
        for control in screen["controls"]:
            if not control["name"]:
                yield f"{control['what']} has no accessible name"
            elif not control["in_game"] and not self.is_translated(control["name"]):
                yield f"The name {control['name']!r} is not translated"
            if control["sticks_out"]:
                yield f"{control['what']} sticks out"

    @staticmethod
    def _between(text):
        """What lies outside every pair of marks."""
        while (shorter := re.sub(f"{OPEN}[^{OPEN}{CLOSE}]*{CLOSE}", " ", text)) != text:
            text = shorter
        return text


def read_in_theme(ann, table, theme):
    before = table and table.get(None, "color")
    ann.models.preferences.setTheme(theme)
    if table is None:
        return read_screen(ann.front)
    ann.wait(lambda: table.get(None, "color") != before, f"the {theme} theme")
    return table.ask("read_screen")


@pytest.fixture(scope="module")
def translation(tmp_path_factory):
    return pseudo_locale.build(tmp_path_factory.mktemp("translation"))


def audit(ann, url, screens, *foreign):
    """Returns how many contrasts it has measured."""
    connection = ann.servers.connect(url)
    ann.models.preferences.change(reduced_motion=True)
    games = [game.model_dump(exclude={"how_to_play"}) for game in connection.api.list_games()]
    places = [connection.info.name, url, ann.models.storage.shown["logFolder"]]
    critic = Critic()
    critic.allow(*NAMES, *TICTACTOE, *foreign, *places, *leaves(games))

    faults = set()
    for name, table in screens:
        # The server names rooms, and says why a game cannot start or a room has ended.
        rooms = [ann.models.room.shown[part] for part in ("name", "obstacle", "ending")]
        critic.allow(*rooms, *(room.display_name for room in ann.models.joining._listed))
        for theme in ("dark", "light"):
            screen = read_in_theme(ann, table, theme)
            faults |= {f"{name}: {fault}" for fault in critic.faults(screen)}
        if table:
            table.set_in_front(True)
            missed = table.ask("keyboard_faults")
        else:
            missed = keyboard_faults(ann.front, lambda: ann.press(Qt.Key_Tab))
        faults |= {f"{name}: {fault}" for fault in missed}
    assert not faults, "\n".join(sorted(faults))
    return critic.pairs_measured


def test_every_screen_is_translated_whole_legible_and_in_reach_of_the_keyboard(
    launchers, driven_tables, translation, tmp_path
):
    assert max(map(len, NAMES)) == MAX_NAME_LENGTH
    driven_tables.script = (str(AUDITED_CHILD),)
    with ServerProcess(tmp_path, bot_offer_seconds=0.1, grace_seconds=540) as server:
        ann = launchers(OWN_NAME, server, translation)
        assert audit(ann, server.url, tour(ann, server), CHAT, "Deutsch") > 500


def test_so_are_waits_failures_warnings_and_single_sign_on(
    launchers, translation, tmp_path, monkeypatch
):
    build_secrets_game(tmp_path / "games")
    with (
        Provider() as provider,
        ServerProcess(tmp_path, [tmp_path / "games"], **provider.settings) as server,
        CuttableProxy(server.port) as proxy,
        closing(connect_as(GUESTS[0], server.url)) as host,
    ):
        ann = launchers(OWN_NAME, proxy, translation)
        assert audit(ann, proxy.url, detours(ann, proxy, host, monkeypatch), "Annika") > 300


def test_so_is_what_a_game_declares(launchers, driven_tables, translation, tmp_path):
    driven_tables.script = (str(AUDITED_CHILD),)
    with ServerProcess(tmp_path, [build_tally_games(tmp_path / "games")]) as server:
        ann = launchers(OWN_NAME, server, translation)
        rules = ("added <b>2</b> in secret", "passed to", "resigned")
        assert audit(ann, server.url, declared_tour(ann, server), *rules) > 100


def test_so_is_getting_and_updating_a_game(launchers, translation, server, tmp_path):
    with serve_folder(tmp_path / "library") as url:
        ann = launchers(OWN_NAME, server, translation)
        assert audit(ann, server.url, library_tour(ann, tmp_path / "library", url), url) > 100
