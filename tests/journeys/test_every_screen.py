"""Every screen at 800×600 in a made-up language, checked as it is really drawn."""

import re
from pathlib import Path

from PySide6.QtCore import Qt

from launcher.protocol.base import MAX_NAME_LENGTH
from tests.support import pseudo_locale
from tests.support.pseudo_locale import CLOSE, OPEN
from tests.support.screen_audit import keyboard_faults, read_screen
from tests.support.server_process import ServerProcess
from tests.support.tour import CHAT, GUESTS, OWN_NAME, tour

AUDITED_CHILD = Path(pseudo_locale.__file__).with_name("audited_table_child.py")
NAMES = [OWN_NAME, *GUESTS]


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
            # A name may end in an ellipsis, and our own words may not.
            if label["cut"] and OPEN in text and not any(name in text for name in NAMES):
                yield f"{text!r} is cut off"
            is_the_games = label["in_game"] or label["name"] == "howToPlay"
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
        return read_screen(ann.window)
    ann.wait(lambda: table.get(None, "color") != before, f"the {theme} theme")
    return table.ask("read_screen")


def test_every_screen_is_translated_whole_legible_and_in_reach_of_the_keyboard(
    launchers, driven_tables, tmp_path
):
    assert max(map(len, NAMES)) == MAX_NAME_LENGTH
    driven_tables.script = (str(AUDITED_CHILD),)
    translation = pseudo_locale.build(tmp_path)
    with ServerProcess(tmp_path, bot_offer_seconds=0.1) as server:
        ann = launchers(OWN_NAME, server, translation)
        connection = ann.servers.connect(server.url)
        ann.models.preferences.change(reduced_motion=True)
        games = [game.model_dump(exclude={"how_to_play"}) for game in connection.api.list_games()]
        places = [connection.info.name, server.url, ann.models.storage.shown["logFolder"]]
        critic = Critic()
        critic.allow(*NAMES, CHAT, *places, "Deutsch", *leaves(games))

        faults = set()
        for name, table in tour(ann, server):
            # The server names rooms, and says why a game cannot start.
            rooms = connection.api.list_rooms() + connection.api.my_activity().rooms
            critic.allow(ann.models.room.shown["obstacle"], *(room.display_name for room in rooms))
            for theme in ("dark", "light"):
                screen = read_in_theme(ann, table, theme)
                faults |= {f"{name}: {fault}" for fault in critic.faults(screen)}
            if not table:
                missed = keyboard_faults(ann.window, lambda: ann.press(Qt.Key_Tab))
                faults |= {f"{name}: {fault}" for fault in missed}

    assert not faults, "\n".join(sorted(faults))
    assert critic.pairs_measured > 500
