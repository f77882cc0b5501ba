"""A room's tally, and a tournament's standings and matches, as the room's page draws them."""

from PySide6.QtCore import QCoreApplication

from launcher.protocol.avatars import known_avatar
from launcher.protocol.rooms import TallyRow
from launcher.protocol.scene import score_text
from launcher.protocol.tournaments import Ending, Format, Match, Standing, Tournament
from launcher.protocol.users import User
from launcher.windowing.view_model import Entry

# A server may claim any number, and a bracket doubles with each. This is enough for 64 players.
MOST_BRACKET_ROUNDS = 6


def tally_entries(tally: list[TallyRow], me: str) -> list[Entry]:
    """Those who are level share a rank."""
    merits = [(row.wins, row.draws, row.losses) for row in tally]
    return [
        _record(row, me) | {"rank": merits.index(merit) + 1, "points": "", "note": ""}
        for row, merit in zip(tally, merits, strict=True)
    ]


def standing_entries(tournament: Tournament, me: str) -> list[Entry]:
    has_points = tournament.format != Format.KNOCKOUT
    return [
        _record(row, me)
        | {
            "rank": row.rank,
            "points": score_text(row.points) if has_points else "",
            "note": "" if tournament.finished and not row.left else _absence(row),
        }
        for row in tournament.standings
    ]


def round_entries(tournament: Tournament, number: int, me: str) -> list[Entry]:
    """Rounds count from 1. Whoever sits out comes last."""
    matches = tournament.rounds[number - 1] if tournament.rounds else []
    return [
        _match_entry(match, me, is_due=not tournament.finished)
        for match in sorted(matches, key=lambda match: -len(match.players))
    ]


def bracket_entries(tournament: Tournament, me: str) -> list[Entry]:
    """Every match up to the final, with its `column`, its `row` and that of the next match.

    The first round's byes are left out, so those who have one first appear in the second.
    """
    columns = _with_rounds_to_come(tournament)
    entries: list[Entry] = []
    rows_taken = 0

    def place(column: int, index: int) -> Entry | None:
        nonlocal rows_taken
        if column < 0 or index >= len(columns[column]):
            return None
        match = columns[column][index]
        if column == 0 and match.ending == Ending.BYE:
            return None
        before = list(filter(None, [place(column - 1, 2 * index + side) for side in (0, 1)]))
        row = sum(each["row"] for each in before) / len(before) if before else rows_taken
        rows_taken += not before
        for each in before:
            each["nextRow"] = row
        is_due = not tournament.finished and column < len(tournament.rounds)
        entry = _match_entry(match, me, is_due) | {"column": column, "row": row, "nextRow": -1}
        entries.append(entry)
        return entry

    place(len(columns) - 1, 0)
    return sorted(entries, key=lambda entry: (entry["column"], entry["row"]))


def _with_rounds_to_come(tournament: Tournament) -> list[list[Match]]:
    count = min(tournament.round_count, MOST_BRACKET_ROUNDS)
    columns = tournament.rounds[:count]
    while columns and len(columns) < count:
        through = [
            [user for user in match.players if user.user_id == match.winner_id]
            for match in columns[-1]
        ]
        pairs = zip(through[::2], through[1::2], strict=False)
        columns.append([Match(players=one + other) for one, other in pairs])
    return columns


def _match_entry(match: Match, me: str, is_due: bool) -> Entry:
    winner = "" if match.ending == Ending.BYE else match.winner_id
    return {
        "players": [
            _person(user, me)
            | {"won": winner == user.user_id, "lost": winner not in ("", user.user_id)}
            for user in match.players
        ],
        "note": _match_note(match) if is_due or match.playing or match.ending else "",
        "sessionId": match.session_ids[-1] if match.playing and match.session_ids else "",
        "mine": any(user.user_id == me for user in match.players),
    }


def _person(user: User, me: str) -> Entry:
    return {
        "name": user.display_name,
        "avatar": known_avatar(user.avatar),
        "mine": user.user_id == me,
    }


def _record(row: TallyRow | Standing, me: str) -> Entry:
    return _person(row.user, me) | {"figures": [row.wins, row.draws, row.losses]}


def _absence(row: Standing) -> str:
    if row.left:
        return QCoreApplication.translate("Tournament", "Left")
    return QCoreApplication.translate("Tournament", "Out") if row.out else ""


def _match_note(match: Match) -> str:
    """What the marks beside the names do not tell."""
    if match.playing:
        return QCoreApplication.translate("Tournament", "Playing")
    if not match.ending and match.session_ids:
        return QCoreApplication.translate("Tournament", "Drawn, plays again")
    if match.ending == Ending.PLAYED and not match.winner_id:
        return QCoreApplication.translate("Tournament", "Draw")
    notes: dict[str, str] = {
        "": QCoreApplication.translate("Tournament", "Starts soon"),
        Ending.BYE: QCoreApplication.translate("Tournament", "Sits out"),
        Ending.WALKOVER: QCoreApplication.translate("Tournament", "Walkover"),
        Ending.LOT: QCoreApplication.translate("Tournament", "Decided by lot"),
    }
    return notes.get(match.ending, QCoreApplication.translate("Tournament", "Finished"))
