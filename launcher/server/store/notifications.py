"""What processes tell each other through PostgreSQL: lines of text, packed into few NOTIFYs."""

from collections.abc import Iterable, Iterator
from itertools import count

from pydantic_core import to_json
from sqlalchemy import Connection

from launcher.server.store.statement import run_directly

CHANNEL = "cavoke"
# A payload must stay under 8,000 bytes, and its first line names the sender.
_MAX_BYTES = 7800

_NOTIFY = f"SELECT pg_notify('{CHANNEL}', payload) FROM json_array_elements_text(%s) AS payload"
_serial = count()


def notice(topic: str, *fields: str) -> str:
    """Fields hold no tab and no line break, which is true of ids and of compact JSON."""
    return "\t".join((topic, *fields))


def fits(line: str) -> bool:
    return len(line.encode()) < _MAX_BYTES


def send(sender: str, connection: Connection, notices: Iterable[str]) -> None:
    """They are heard, in order, if and when the transaction commits."""
    if payloads := pack(sender, notices):
        run_directly(connection, _NOTIFY, [to_json(payloads).decode()])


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
