"""Comparing what a server answers today with what an earlier version answered."""

_OF_THE_MOMENT = ("present", "seconds_left")


def as_far_as(old, new):
    """`new` without the fields that have been added since, and with `old`'s presence and clocks."""
    if isinstance(old, dict):
        return {
            key: old[key] if key in _OF_THE_MOMENT else as_far_as(old[key], new[key]) for key in old
        }
    if isinstance(old, list):
        return [as_far_as(*pair) for pair in zip(old, new, strict=True)]
    return new
