"""What the history's screens say of a game and a total."""

from collections.abc import Callable

from launcher.client.storage.history import UNFINISHED
from launcher.client.storage.history_queries import PlayedGame, Totals
from launcher.desktop.places import place_name
from launcher.protocol.avatars import known_avatar
from launcher.protocol.scene import departure_mark, score_text
from launcher.protocol.server_notes import translated_note
from launcher.protocol.sessions import Departure
from launcher.protocol.users import HistoryPlayer
from launcher.windowing.view_model import Entry

# QML's integers have 32 bits, and a server can say anything.
_LARGEST = 2**31 - 1


def totals_entry(totals: Totals) -> Entry:
    """Also fits RecordFigures.qml."""
    decided = totals.wins + totals.losses + totals.draws
    return vars(totals) | {
        "winRate": totals.wins / decided if decided else -1.0,
        "seconds": _fitted(totals.seconds),
        "rated": False,
        "rating": 0,
    }


def game_entry(played: PlayedGame, words: Callable[[str], str], can_replay: bool) -> Entry:
    entry, source = played.entry, played.source
    best_first = sorted(entry.players, key=lambda each: (each.rank or _LARGEST, each.seat))
    return {
        "sessionId": entry.session_id,
        "gameId": entry.game_id,
        "gameName": words(entry.game_name),
        "finishedAt": entry.finished_at,
        "seconds": _fitted(entry.duration_sec),
        "outcome": entry.outcome.value if played.is_finished else UNFINISHED,
        "opponents": ", ".join(entry.opponents),
        "partners": ", ".join(entry.partners),
        "score": score_text(entry.score),
        "rank": _fitted(entry.rank or 0),
        "ending": " ".join(filter(None, [translated_note(entry.note), words(entry.reason)])),
        "rating": score_text(entry.rating),
        "ratingChange": _signed(entry.rating_change),
        "serverKey": source.key,
        "place": place_name(source),
        "canReplay": can_replay,
        "players": [_player_entry(played, each) for each in best_first],
    }


def _player_entry(played: PlayedGame, player: HistoryPlayer) -> Entry:
    user, source = player.user, played.source
    is_mine = user.user_id == source.user_id
    has_left = player.departure in set(Departure)
    return {
        "name": user.display_name,
        "avatar": known_avatar(user.avatar),
        "userId": user.user_id,
        "bot": player.is_bot,
        "mine": is_mine,
        # Empty for oneself and for a bot.
        "person": "" if is_mine or player.is_bot else source.person(player),
        "score": score_text(player.score),
        "rank": _fitted(player.rank or 0),
        "won": player.outcome == "win" or (player.is_bot and player.rank == 1),
        "departure": departure_mark(Departure(player.departure)) if has_left else "",
    }


def _signed(change: int | None) -> str:
    return "" if change is None else f"{change:+}".replace("-", "\N{MINUS SIGN}")


def _fitted(number: int) -> int:
    return max(0, min(number, _LARGEST))
