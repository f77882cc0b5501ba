"""What processes tell each other through PostgreSQL: lines of text, packed into few NOTIFYs."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from enum import StrEnum
from itertools import count
from typing import NamedTuple

# A payload must stay under 8,000 bytes, and its first line names the sender.
_MAX_BYTES = 7800
# The place at which everyone who is connected is present.
ANYWHERE = "*"
# Tells a process that another has counted it as dead, and removed its rooms and visits.
DROPPED = "dropped"

_serial = count()


class Audience(StrEnum):
    """The processes that hear a notice. Most kinds go with the id of what they name."""

    NOBODY = "nobody"
    EVERYONE = "everyone"
    PROCESS = "process"
    # Those that hold the room.
    ROOM = "room"
    # Those to which the user is connected.
    USER = "user"
    # Those to which one of the user's friends is.
    FRIENDS = "friends"


Address = tuple[Audience, str]


class Visit(NamedTuple):
    """A user is at a room, at one of its sessions, or `ANYWHERE`, which is in no room."""

    user_id: str
    place_id: str
    process_id: str
    room_id: str


@dataclass(slots=True)
class Outgoing:
    """What a process has to say. It takes effect in the order of these fields."""

    # The processes whose rooms and visits are all removed.
    dropped: set[str] = field(default_factory=set)
    # True for what begins, and false for what ends.
    holds: dict[str, bool] = field(default_factory=dict)
    visits: dict[Visit, bool] = field(default_factory=dict)
    # The rooms whose holders and visits it wants to know.
    surveyed: set[str] = field(default_factory=set)
    notices: list[tuple[str, Iterable[Address]]] = field(default_factory=list)
    on_sent: list[Callable[[], object]] = field(default_factory=list)

    def extend(self, later: "Outgoing") -> None:
        self.dropped |= later.dropped
        self.holds |= later.holds
        self.visits |= later.visits
        self.surveyed |= later.surveyed
        self.notices += later.notices
        self.on_sent += later.on_sent


@dataclass(slots=True)
class Survey:
    """What other processes have of one room."""

    holders: set[str] = field(default_factory=set)
    visits: set[Visit] = field(default_factory=set)


def notice(topic: str, *fields: str) -> str:
    """Fields hold no tab and no line break, which is true of ids and of compact JSON."""
    return "\t".join((topic, *fields))


def fits(line: str) -> bool:
    return len(line.encode()) < _MAX_BYTES


def pack(sender: str, notices: Iterable[str]) -> list[str]:
    # PostgreSQL drops a payload that equals an earlier one of its transaction, hence the serial.
    return ["\n".join([f"{sender}\t{next(_serial)}", *part]) for part in _parts(notices)]


def unpack(payload: str) -> tuple[str, list[str]]:
    """The sender and the notices."""
    heading, *notices = payload.split("\n")
    return heading.partition("\t")[0], notices


def _parts(notices: Iterable[str]) -> Iterator[list[str]]:
    part: list[str] = []
    size = 0
    for line in notices:
        length = len(line.encode()) + 1
        if part and size + length > _MAX_BYTES:
            yield part
            part, size = [], 0
        part.append(line)
        size += length
    if part:
        yield part
