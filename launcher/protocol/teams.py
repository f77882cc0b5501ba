"""Which seats a number of players take in a game of teams."""

from collections.abc import Collection
from itertools import zip_longest

Teams = list[list[int]]


def seat_order(teams: Teams, seats: int) -> list[int]:
    """Every seat, in the order that fills the teams by turns."""
    by_turns = [seat for row in zip_longest(*teams) for seat in row if seat is not None]
    return [*by_turns, *(seat for seat in range(seats) if seat not in by_turns)]


def seats_for(count: int, teams: Teams, seats: int) -> list[int]:
    """As many equal teams as that many players can form."""
    if _are_alike(teams, seats):
        for used in range(len(teams), 1, -1):
            if count % used == 0 and count // used <= len(teams[0]):
                return sorted(seat for team in teams[:used] for seat in team[: count // used])
    return sorted(seat_order(teams, seats)[:count])


def are_uneven(taken: Collection[int], teams: Teams, seats: int) -> bool:
    """Whether teams that are meant to be equal are not, although they could be."""

    def are_even(occupied: Collection[int]) -> bool:
        sizes = [size for team in teams if (size := sum(seat in occupied for seat in team))]
        return len(sizes) > 1 and len(set(sizes)) == 1

    could_be = _are_alike(teams, seats) and are_even(seats_for(len(taken), teams, seats))
    return could_be and not are_even(taken)


def _are_alike(teams: Teams, seats: int) -> bool:
    return len(set(map(len, teams))) == 1 and sum(map(len, teams)) == seats
