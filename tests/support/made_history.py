"""Entries of a history, for Ann, without playing the games."""

from launcher.protocol.users import HistoryEntry, HistoryPlayer, User


def player(user_id, outcome, seat=1, **fields):
    user = User(user_id=user_id, display_name=user_id.title())
    return HistoryPlayer(seat=seat, user=user, outcome=outcome, **fields)


def entry(finished_at, outcome, *others, game_id="chess", **fields):
    return HistoryEntry(
        session_id=f"session {finished_at}",
        game_id=game_id,
        game_name=game_id.title(),
        finished_at=finished_at,
        duration_sec=60,
        outcome=outcome,
        opponents=[each.user.display_name for each in others],
        players=[player("ann", outcome, seat=0), *others],
        **fields,
    )
