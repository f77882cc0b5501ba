"""A tournament's pairings, results and standings. These functions change a draft at most."""

import random
from dataclasses import dataclass

from launcher.protocol.tournaments import Ending, Format
from launcher.server.model.records import MatchRecord, SessionRecord, TournamentRecord

_MOST_GAMES_IN_A_MATCH = 3


@dataclass
class Place:
    user_id: str
    rank: int = 0
    wins: int = 0
    draws: int = 0
    losses: int = 0
    is_out: bool = False

    @property
    def points(self) -> float:
        return self.wins + self.draws / 2


def round_count(tournament: TournamentRecord) -> int:
    count = len(tournament.players)
    if tournament.format is Format.KNOCKOUT:
        return (count - 1).bit_length()
    return count - 1 + count % 2


def unplayed(tournament: TournamentRecord) -> list[MatchRecord]:
    """The matches that need a table."""
    waiting = [match for match in tournament.matches if not (match.ending or match.is_playing)]
    return [] if tournament.is_finished else waiting


def move_on(tournament: TournamentRecord) -> None:
    """Settle what needs no game, and pair rounds until one has a game to play or all are over."""
    while not tournament.is_finished:
        for match in unplayed(tournament):
            _settle_without_a_game(match, tournament.left)
        if not all(match.ending for match in tournament.matches):
            return
        if len(tournament.rounds) == round_count(tournament):
            tournament.is_finished = True
        else:
            tournament.rounds.append([MatchRecord(players=each) for each in _pairs(tournament)])


def note_result(tournament: TournamentRecord, session: SessionRecord, winners: list[int]) -> None:
    """Whoever left the table loses, also if that called the game off."""
    match = next(each for each in tournament.matches if session.id in each.session_ids)
    match.is_playing = False
    stayed = {number: seat.user_id for number, seat in session.seats.items() if not seat.departure}
    best = [user_id for number, user_id in stayed.items() if len(stayed) == 1 or number in winners]
    if len(best) == 1:
        match.ending, match.winner = Ending.PLAYED, best[0]
    elif tournament.format is Format.ROUND_ROBIN:
        match.ending = Ending.PLAYED
    elif len(match.session_ids) >= _MOST_GAMES_IN_A_MATCH:
        match.ending, match.winner = Ending.LOT, random.Random(session.seed).choice(match.players)


def seat_order(tournament: TournamentRecord, match: MatchRecord) -> list[str]:
    """A match that is played again swaps the seats. In a knockout, the first game is by lot."""
    swaps = len(match.session_ids)
    if tournament.format is Format.KNOCKOUT:
        swaps += random.Random(f"{tournament.table.seed}/{match.players}").getrandbits(1)
    return match.players[::-1] if swaps % 2 else match.players


def standings(tournament: TournamentRecord) -> list[Place]:
    """A knockout ranks by the round reached, and a round robin by points.

    Between equal points, the points of those whom each has beaten decide, and half of those
    whom each has drawn with.
    """
    is_knockout = tournament.format is Format.KNOCKOUT
    places = {key: Place(key, is_out=key in tournament.left) for key in tournament.players}
    reached = dict.fromkeys(places, 0)
    results: list[tuple[str, str, float]] = []
    for number, matches in enumerate(tournament.rounds):
        for match in matches:
            for user_id in match.players:
                is_through = user_id == match.winner or not match.ending
                reached[user_id] = number + is_through
                places[user_id].is_out |= is_knockout and not is_through
            if match.ending and len(match.players) == 2:
                for one, other in (match.players, match.players[::-1]):
                    results.append((one, other, _count(places[one], match)))

    def merit(place: Place) -> tuple[float, ...]:
        if is_knockout:
            return (reached[place.user_id], not place.is_out)
        own = [(other, share) for one, other, share in results if one == place.user_id]
        strength = sum(share * places[other].points for other, share in own)
        return (place.points, strength)

    merits = {key: merit(place) for key, place in places.items()}
    for key, place in places.items():
        place.rank = 1 + sum(other > merits[key] for other in merits.values())
    return sorted(places.values(), key=lambda place: place.rank)


def winners(tournament: TournamentRecord) -> list[str]:
    if not tournament.is_finished or tournament.note:
        return []
    if tournament.format is Format.KNOCKOUT:
        return [match.winner for match in tournament.matches if match.winner]
    # Someone who went home early keeps the points that they had won.
    return [each.user_id for each in standings(tournament) if each.rank == 1 and each.points]


def _count(place: Place, match: MatchRecord) -> float:
    """Returns the points that the match gave."""
    if match.winner == place.user_id:
        place.wins += 1
        return 1
    if match.winner or match.ending is Ending.WALKOVER:
        place.losses += 1
        return 0
    place.draws += 1
    return 0.5


def _settle_without_a_game(match: MatchRecord, left: list[str]) -> None:
    remaining = [user_id for user_id in match.players if user_id not in left]
    if len(remaining) < 2:
        match.ending = Ending.WALKOVER if len(match.players) == 2 else Ending.BYE
        match.winner = remaining[0] if remaining else ""


def _pairs(tournament: TournamentRecord) -> list[list[str]]:
    if tournament.format is Format.ROUND_ROBIN:
        line = _circle(tournament.players, len(tournament.rounds))
    elif tournament.rounds:
        line = [match.winner for match in tournament.matches]
    else:
        line = _bracket(tournament.players)
    return [list(filter(None, line[first : first + 2])) for first in range(0, len(line), 2)]


def _circle(players: list[str], turn: int) -> list[str]:
    """Everyone meets once, and has the first seat as evenly as can be. An empty id is a bye."""
    *moving, fixed = players if len(players) % 2 == 0 else [*players, ""]
    count = len(moving)
    line = [moving[turn], fixed][:: -1 if turn % 2 else 1]
    for gap in range(1, count // 2 + 1):
        pair = [moving[(turn + gap) % count], moving[(turn - gap) % count]]
        line += pair[:: -1 if gap % 2 == 0 else 1]
    return line


def _bracket(players: list[str]) -> list[str]:
    """Every bye falls in the first round, and no two fall together."""
    seeds = [0]
    while len(seeds) < len(players):
        seeds = [each for seed in seeds for each in (seed, 2 * len(seeds) - 1 - seed)]
    return [players[seed] if seed < len(players) else "" for seed in seeds]
