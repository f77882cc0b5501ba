"""An inbox's entries in words."""

import math

from PySide6.QtCore import QDateTime, QLocale

from launcher.client.play.pausing import time_left
from launcher.desktop.inbox.items import Item
from launcher.protocol.inbox import EntryKind, InboxEntry
from launcher.protocol.scene import listed
from launcher.protocol.users import Outcome
from launcher.protocol.words import translate

_LATEST_SECOND = 2**33


def headline(entry: InboxEntry, game_name: str) -> str:
    """It is also the notification, which others may see, so it quotes no chat."""
    results: dict[Outcome | None, str] = {
        Outcome.WIN: translate("Inbox", "You won at {game}"),
        Outcome.LOSS: translate("Inbox", "You lost at {game}"),
        Outcome.DRAW: translate("Inbox", "{game} ended in a draw"),
    }
    headlines: dict[str, str] = {
        EntryKind.TURN: translate("Inbox", "Your turn in {game}"),
        EntryKind.CHALLENGE: translate("Inbox", "{name} challenges you to {game}"),
        EntryKind.FRIEND_REQUEST: translate("Inbox", "{name} would like to be friends"),
        EntryKind.FRIEND_ADDED: translate("Inbox", "{name} is now your friend"),
        EntryKind.CHALLENGE_DECLINED: translate("Inbox", "{name} declined a game of {game}"),
        EntryKind.STARTED: translate("Inbox", "{game} has started"),
        EntryKind.RESULT: results.get(entry.outcome, translate("Inbox", "{game} has ended")),
        EntryKind.CHAT: translate("Inbox", "{name} wrote in {room}"),
    }
    name = entry.by.display_name if entry.by else ""
    return headlines[entry.kind].format(name=name, game=game_name, room=entry.room_name)


def details(item: Item) -> list[str]:
    entry, found = item.entry, []
    if entry.others:
        names = listed([user.display_name for user in entry.others])
        found.append(translate("Inbox", "With {names}").format(names=names))
    if entry.lines > 1:
        found.append(translate("Inbox", "{count} messages").format(count=entry.lines))
    if item.is_turn:
        found.append(_time_for_turn(item))
    else:
        found.append(_when(entry.at))
    return found


def _time_for_turn(item: Item) -> str:
    if item.entry.paused:
        return translate("Inbox", "Paused")
    if item.is_live_turn or math.isinf(item.seconds_left):
        return translate("Inbox", "Live")
    return time_left(item.seconds_left)


def _when(seconds: float) -> str:
    moment = QDateTime.fromSecsSinceEpoch(int(min(_LATEST_SECOND, max(0, seconds))))
    short = QLocale.FormatType.ShortFormat
    if moment.date() == QDateTime.currentDateTime().date():
        return QLocale().toString(moment.time(), short)
    return QLocale().toString(moment.date(), short)
