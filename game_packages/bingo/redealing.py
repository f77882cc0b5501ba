"""Another round that looks the same from one seat."""

from random import Random

from hall import NUMBERS, Round


def redeal(state: Round, seat: int, rng: Random) -> Round:
    """Swaps the numbers that this seat knows nothing of, on the other cards and in the drum."""
    known = {*state.called, *state.cards[seat]}
    unknown = [number for number in NUMBERS if number not in known]
    swapped = dict(zip(unknown, rng.sample(unknown, len(unknown)), strict=True))
    state.cards = [[swapped.get(number, number) for number in card] for card in state.cards]
    state.drum = sorted(swapped.get(number, number) for number in state.drum)
    return state
