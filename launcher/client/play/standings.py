"""A room's tournament in words, for every front end."""

from launcher.protocol.scene import listed
from launcher.protocol.tournaments import Format, Tournament
from launcher.protocol.words import translate


def format_name(tournament: Tournament) -> str:
    if tournament.format == Format.KNOCKOUT:
        return translate("Tournament", "Knockout")
    return translate("Tournament", "Round robin")


def round_name(tournament: Tournament, number: int) -> str:
    """Rounds count from 1."""
    if tournament.format == Format.KNOCKOUT and number == tournament.round_count:
        return translate("Tournament", "Final")
    if tournament.format == Format.KNOCKOUT and number == tournament.round_count - 1:
        return translate("Tournament", "Semi-finals")
    name = translate("Tournament", "Round {number} of {count}")
    return name.format(number=number, count=tournament.round_count)


def verdict(tournament: Tournament, user_id: str) -> str:
    """How a finished tournament ended."""
    names = [user.display_name for user in tournament.winners]
    if not names:
        return tournament.note or translate("Tournament", "The tournament ended without a winner.")
    if len(names) > 1:
        return translate("Tournament", "{names} share first place!").format(names=listed(names))
    if tournament.winners[0].user_id == user_id:
        return translate("Tournament", "You won the tournament!")
    return translate("Tournament", "{name} won the tournament!").format(name=names[0])


def outlook(tournament: Tournament, user_id: str) -> str:
    """What comes next for this user."""
    if tournament.finished:
        return verdict(tournament, user_id)
    own = next((row for row in tournament.standings if row.user.user_id == user_id), None)
    if tournament.session_of(user_id):
        return translate("Tournament", "Your game is on.")
    if own is None:
        return translate("Tournament", "You are watching this tournament.")
    if own.out:
        return translate("Tournament", "You are out, and can watch the other tables.")
    if any(match.playing for each in tournament.rounds[-1:] for match in each):
        return translate("Tournament", "Waiting for the other tables.")
    return translate("Tournament", "The next games start after the break.")
