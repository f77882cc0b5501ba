"""A room's tournament as the page shows it."""

from launcher.phones.page import View
from launcher.protocol.avatars import known_avatar
from launcher.protocol.scene import listed, score_text
from launcher.protocol.tournaments import Standing, Tournament
from launcher.protocol.words import translate


def tournament_view(tournament: Tournament, game_name: str, me: str) -> View:
    matches = tournament.rounds[-1] if tournament.rounds else []
    return {
        "title": translate("Phones", "{game} tournament").format(game=game_name),
        "status": _status(tournament),
        "standings": [_row(standing, me) for standing in tournament.standings],
        "tables": [
            {
                "names": " – ".join(player.display_name for player in match.players),
                "session_id": match.session_ids[-1],
            }
            for match in matches
            if match.playing
        ],
    }


def _status(tournament: Tournament) -> str:
    if tournament.finished:
        names = listed([winner.display_name for winner in tournament.winners])
        won = translate("Phones", "The tournament was won by {names}.").format(names=names)
        return won if tournament.winners else tournament.note
    if tournament.seconds_left is not None:
        return translate("Phones", "The next games start after a short break.")
    text = translate("Phones", "Round {number} of {count}")
    return text.format(number=len(tournament.rounds), count=tournament.round_count)


def _row(standing: Standing, me: str) -> View:
    record = translate("Phones", "Won {wins}, drawn {draws}, lost {losses}")
    return {
        "rank": standing.rank,
        "name": standing.user.display_name,
        "avatar": known_avatar(standing.user.avatar),
        "marks": [record.format(wins=standing.wins, draws=standing.draws, losses=standing.losses)],
        "points": score_text(standing.points),
        "mine": standing.user.user_id == me,
        "absent": standing.out,
    }
