"""A room's tournament as the page shows it."""

from launcher.client.play.standings import format_name, outlook, round_name
from launcher.phones.page import View
from launcher.protocol.avatars import known_avatar
from launcher.protocol.scene import score_text
from launcher.protocol.tournaments import Standing, Tournament
from launcher.protocol.words import translate


def tournament_view(tournament: Tournament, game_name: str, me: str) -> View:
    matches = tournament.rounds[-1] if tournament.rounds else []
    playing = [round_name(tournament, len(tournament.rounds))] * (not tournament.finished)
    return {
        "title": translate("Phones", "{game} tournament").format(game=game_name),
        "round": " · ".join([format_name(tournament), *playing]),
        "finished": tournament.finished,
        "status": outlook(tournament, me),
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
