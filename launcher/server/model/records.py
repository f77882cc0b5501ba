"""Rooms and sessions as the server keeps them. They never go out.

Stored as JSON, so a new field needs a default, and any other change a migration. That includes
a change to a default, since sessions are stored without theirs.
"""

import secrets
import time
from copy import copy
from functools import cache
from typing import Any, Literal, Self

from msgspec import Struct, field, json
from msgspec.structs import replace
from pydantic import BaseModel

from launcher.protocol.errors import Reason
from launcher.protocol.games import Clock
from launcher.protocol.sessions import DAY_SECONDS, Departure, Status
from launcher.protocol.teams import seat_order
from launcher.protocol.tournaments import Ending, Format
from launcher.protocol.users import Outcome
from launcher.server.model.errors import Refused
from launcher.server.model.ids import new_id
from launcher.server.model.steps import Step

BOT_PREFIX = "bot:"
NO_SEAT = "You have no seat in this game."


def new_seed() -> str:
    return secrets.token_hex(16)


def is_bot(user_id: str) -> bool:
    return user_id.startswith(BOT_PREFIX)


class Versioned(Struct, kw_only=True):
    id: str = field(default_factory=new_id)
    # 0 until first stored. A write succeeds only over the version before it.
    version: int = 0
    changed_at: float = 0

    def draft(self) -> Self:
        """A copy to change. Readers keep seeing the original until the copy is stored."""
        return self.from_json(self.to_json())

    def to_json(self) -> str:
        return _ENCODER.encode(self).decode()

    @classmethod
    def from_json(cls, text: str) -> Self:
        record: Self = _decoder(cls).decode(text)
        return record


# A session holds the game's `Clock`, which is a wire shape.
_ENCODER = json.Encoder(enc_hook=BaseModel.model_dump)


@cache
def _decoder(kind: type) -> json.Decoder[Any]:
    return json.Decoder(kind, strict=False, dec_hook=lambda model, given: model(**given))


class Seat(Struct, omit_defaults=True, gc=False):
    user_id: str
    bot_level: str = ""
    departure: Departure | None = None
    # A bot plays for the person who left.
    stand_in: bool = False
    wants_rematch: bool = False
    # The game began without this person, who has not looked at it since.
    unseen: bool = False
    # A bot stood in before they ever saw the game.
    unrated: bool = False
    # They play through one of the original's clients.
    sees_no_clock: bool = False

    @property
    def played_by_bot(self) -> bool:
        return self.stand_in or is_bot(self.user_id)

    @property
    def awaits_return(self) -> bool:
        return self.stand_in and self.departure is Departure.DROPPED

    @property
    def played_by_person(self) -> bool:
        return self.departure is None and not is_bot(self.user_id)


class NudgeRecord(Struct, omit_defaults=True, gc=False):
    by: str
    seats: list[int]
    # What the others may do from `until` on. Once they have started a clock, it runs out then.
    then: Literal["start_clock", "call_off", ""]
    until: float


class OfferRecord(Struct, omit_defaults=True, gc=False):
    kind: str
    by: str
    # The users who have yet to accept.
    waiting: list[str]
    unrates: bool = False


class PauseRecord(Struct, omit_defaults=True, gc=False):
    by: str
    seconds: int
    # Those who have agreed to it or, once it has begun, to going on.
    agreed: list[str]
    # When it ends at the latest, by the game clock. Set once it has begun.
    until: float | None = None


class SessionRecord(Versioned, kw_only=True, omit_defaults=True):
    """Sessions are kept for good, and their defaults would take nearly half of the space."""

    room_id: str = ""
    host_id: str
    status: Status = Status.WAITING
    seats: dict[int, Seat] = {}
    settings: dict[str, Any] = {}
    turn_seconds: int = 0
    clock: Clock | None = None
    obstacle: str = ""
    # While it waits, a join that brings it to this many players starts it. 0 means never.
    starts_with: int = 0
    seed: str = field(default_factory=new_seed)

    # Copied from the package, so that a finished game reads the same once that is gone.
    game_id: str
    game_name: str
    role_names: list[str]
    features: list[str]
    package_hash: str
    client_hash: str
    # Once finished, also those that formed during the game.
    teams: list[list[int]] = []
    offers: list[str] = []
    hidden_information: bool = True
    open_replay: bool = False
    preferences_schema: dict[str, Any] = {}
    languages: list[str] = []

    started_at: float = 0
    finished_at: float = 0
    # The seat whose departure ended the game, or else why the server ended it.
    ended_by: int | None = None
    ending: str = ""
    rematch_id: str = ""
    rematch_question: str = ""
    nudge: NudgeRecord | None = None
    offer: OfferRecord | None = None
    declined: OfferRecord | None = None
    offers_made: int = 0
    unrated: bool = False
    # Copied from the last step, so that a history need not read it.
    scores: dict[int, int | float] | None = None
    ranks: dict[int, int] | None = None
    reason: str = ""
    # By the game clock.
    paused_at: float | None = None
    paused_seconds: float = 0
    pause: PauseRecord | None = None
    # Those from outside the room who may watch.
    spectators: list[str] = []

    @property
    def has_days_to_move(self) -> bool:
        bank = self.clock.bank if self.clock else DAY_SECONDS
        return min(self.turn_seconds, bank) >= DAY_SECONDS

    @property
    def agreed_pause_ends_at(self) -> float | None:
        return self.pause.until if self.pause else None

    @property
    def can_show_all_hands(self) -> bool:
        return self.open_replay or not self.hidden_information

    def let_time_run(self, now: float) -> None:
        if self.paused_at is not None:
            self.paused_seconds += now - self.paused_at
            self.paused_at = None

    def time_at(self, now: float) -> float:
        """The session's own time, in which its deadlines and ticks are set."""
        return (now if self.paused_at is None else self.paused_at) - self.paused_seconds

    def draft(self) -> Self:
        seats = {number: copy(seat) for number, seat in self.seats.items()}
        return replace(self, seats=seats, settings=dict(self.settings))

    @property
    def bot_seats(self) -> set[int]:
        return {number for number, seat in self.seats.items() if seat.played_by_bot}

    def visible_seats(self, user_id: str) -> list[int]:
        """Someone who left sees their old view only once it can help nobody."""
        is_over = self.status is Status.FINISHED
        return self.seats_of(user_id) if is_over else self.seats_played_by(user_id)

    def own_seat(self, user_id: str, wanted: int | None, turn: list[int] | None) -> int:
        """Which of a user's seats a request is about: if it names none, the one to move."""
        if not (seats := self.visible_seats(user_id)):
            why = "You have left this game." if self.seats_of(user_id) else NO_SEAT
            raise Refused(Reason.FORBIDDEN, why)
        if wanted is None:
            return next((seat for seat in seats if seat in (turn or ())), seats[0])
        if wanted not in seats:
            raise Refused(Reason.FORBIDDEN, "That is not your seat.")
        return wanted

    def seats_of(self, user_id: str) -> list[int]:
        return sorted([number for number, seat in self.seats.items() if seat.user_id == user_id])

    def seats_played_by(self, user_id: str) -> list[int]:
        seats = self.seats.items()
        return sorted([n for n, seat in seats if seat.user_id == user_id and not seat.departure])

    def can_be_resumed_by(self, user_id: str) -> bool:
        seats = (self.seats[number] for number in self.seats_of(user_id))
        return self.status is Status.RUNNING and any(
            seat.departure is None or seat.awaits_return for seat in seats
        )

    def free_seats(self) -> list[int]:
        """In the order that keeps the teams even."""
        order = seat_order(self.teams, len(self.role_names))
        return [number for number in order if number not in self.seats]

    def partners_of(self, number: int) -> list[int]:
        team = next((team for team in self.teams if number in team), [])
        return [other for other in team if other != number and other in self.seats]

    def finish_with(self, step: Step) -> None:
        game = step.position.game
        self.status, self.finished_at = Status.FINISHED, step.at
        self.teams = game.teams or self.teams
        self.scores, self.ranks, self.reason = game.scores, game.ranks, game.reason
        self.nudge = self.offer = self.declined = self.paused_at = self.pause = None

    def people(self) -> list[str]:
        """Everyone with a seat, in seat order, also those who have left it."""
        seats = sorted(self.seats.items())
        return [*{seat.user_id: None for _, seat in seats if not is_bot(seat.user_id)}]

    def people_playing(self) -> list[str]:
        seats = sorted(self.seats.items())
        return [*{seat.user_id: None for _, seat in seats if seat.played_by_person}]


class Membership(Struct, kw_only=True):
    ready: bool = False
    # The original's clients seat themselves; ours ask to be seated.
    wants_seat: bool = False
    # A guest's lasting key, which lets them back into a hosted room without its code.
    key: str = ""


class ChatRecord(Struct, kw_only=True):
    number: int
    user_id: str
    text: str
    sent_at: float = field(default_factory=time.time)


class MatchRecord(Struct, kw_only=True):
    # Only one for a bye, and none if nobody came through the matches before it.
    players: list[str]
    session_ids: list[str] = []
    is_playing: bool = False
    ending: Ending | None = None
    winner: str = ""


class TournamentRecord(Struct, kw_only=True):
    format: Format
    # A waiting session without seats, of which each table is a copy.
    table: SessionRecord
    # In order of seed, which is drawn by lot.
    players: list[str]
    left: list[str] = []
    rounds: list[list[MatchRecord]] = []
    break_seconds: int = 0
    # When the next games start, by the game clock.
    break_until: float | None = None
    is_finished: bool = False
    note: str = ""

    @property
    def matches(self) -> list[MatchRecord]:
        """Those of the latest round."""
        return self.rounds[-1] if self.rounds else []

    @property
    def running_ids(self) -> list[str]:
        return [match.session_ids[-1] for match in self.matches if match.is_playing]


class RoomRecord(Versioned, kw_only=True):
    invite_code: str
    name: str
    host_id: str
    listed: bool = False
    was_listed: bool = False
    # Those whom quick match brought together.
    strangers: list[str] = []
    # In order of arrival.
    members: dict[str, Membership]
    kicked: list[str] = []
    kicked_keys: list[str] = []
    locked: bool = False
    from_challenge: bool = False
    session_id: str = ""
    # The game that the waiting session follows, whose players may still agree on a rematch.
    finished_id: str = ""
    chat: list[ChatRecord] = []
    chat_lines_sent: int = 0
    # How often each player has had each outcome. The current session is added once another
    # takes its place, so that a game's last move need not store the room.
    tally: dict[str, dict[Outcome, int]] = {}
    # A current session that is not to be added, since it finished before the tally was cleared.
    untallied_id: str = ""
    tournament: TournamentRecord | None = None

    @property
    def table_ids(self) -> list[str]:
        """The current session, and a tournament's running ones."""
        return [self.session_id, *(self.tournament.running_ids if self.tournament else ())]

    @property
    def is_in_tournament(self) -> bool:
        tournament = self.tournament
        return bool(tournament and (not tournament.is_finished or tournament.running_ids))

    @property
    def among_strangers(self) -> bool:
        return sum(user_id in self.members for user_id in self.strangers) > 1

    def has_key(self, key: str) -> bool:
        return any(membership.key == key for membership in self.members.values())

    def wanting_seats(self) -> list[str]:
        return [user_id for user_id, membership in self.members.items() if membership.wants_seat]

    def move_on_to(self, session: SessionRecord) -> None:
        self.session_id, self.finished_id = session.id, ""
        for membership in self.members.values():
            membership.ready = False
