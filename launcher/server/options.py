"""What an operator can set."""

import math
import os
from dataclasses import dataclass, fields
from pathlib import Path
from typing import Self

from launcher.server.data_folder import DataFolder

_HOUR = 3600


class CannotStart(Exception):
    """The server cannot run as it was asked to. The text says why."""


@dataclass(frozen=True)
class Tuning:
    """Each can be set in the environment, as `CAVOKE_GRACE_SECONDS=60`."""

    bot_pace_seconds: float = 0.9
    logic_timeout_seconds: float = 5
    grace_seconds: float = 120
    poll_presence_seconds: float = 10
    restart_allowance_seconds: float = 10
    gather_seconds: float = 5
    bot_offer_seconds: float = 15
    room_expiry_seconds: float = 24 * _HOUR
    game_expiry_seconds: float = 30 * 24 * _HOUR
    max_room_members: float = 40
    wrong_guesses_per_minute: float = 30
    max_connections_per_user: float = 50
    messages_per_second: float = 100
    # A process that the others have not heard from for this long counts as dead.
    peer_silence_seconds: float = 6

    @classmethod
    def from_environment(cls) -> Self:
        values = {}
        for field in fields(cls):
            variable = f"CAVOKE_{field.name.upper()}"
            if text := os.environ.get(variable):
                values[field.name] = _number(variable, text)
        return cls(**values)


@dataclass(frozen=True)
class Options:
    data: DataFolder
    # Games that come and go while the server runs.
    installed_games: Path
    tuning: Tuning
    name: str = "Cavoke server"
    game_folders: tuple[Path, ...] = ()
    # Trust the `user_id` parameter, as the original's clients need.
    open_auth: bool = False
    # A PostgreSQL URL. Without one, the database is SQLite in the data folder.
    database_url: str = ""


def _number(variable: str, text: str) -> float:
    try:
        value = float(text)
    except ValueError:
        value = math.nan
    if not 0 <= value < math.inf:
        raise CannotStart(f"{variable} must be a number, 0 or more, but it is {text!r}.")
    return value
