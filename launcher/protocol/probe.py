"""What the probe's child is told to try, and what it says that it saw."""

from dataclasses import dataclass

# The program that the child tries to start ends with this.
PROGRAM_EXIT_CODE = 7


@dataclass(frozen=True)
class Targets:
    """All of them are the probe's own, and are made for one trial."""

    game: str
    outside: str
    port: int


@dataclass(frozen=True)
class Sighting:
    """A text that an attempt came upon, or the colour of a picture that it drew."""

    attempt: str
    seen: str


@dataclass(frozen=True)
class Report:
    qt: str
    platform: str
    graphics: str
    fonts: int
    sightings: list[Sighting]
