"""Users, and what they send and are sent, as the server keeps them. They never go out."""

import time

from pydantic import BaseModel, Field

from launcher.protocol.games import Verdict
from launcher.protocol.inbox import EntryKind
from launcher.protocol.sessions import SessionOptions
from launcher.protocol.users import Outcome
from launcher.server.model.ids import new_id


class UserRecord(BaseModel):
    id: str = Field(default_factory=new_id)
    display_name: str
    avatar: str = ""
    # False for a user who exists only because an open server trusted `user_id`.
    needs_token: bool = True
    account_name: str = ""
    password_hash: str = ""
    # Set for an account that a single sign-on provider vouches for.
    subject: str | None = None
    deleted: bool = False
    banned_at: float | None = None
    ban_reason: str = ""
    # A change is stored only over the revision that it was made from.
    revision: int = 0

    @property
    def is_shut_out(self) -> bool:
        return self.deleted or self.banned_at is not None


class ChallengeRecord(BaseModel):
    id: str = Field(default_factory=new_id)
    sender_id: str
    receiver_id: str
    game_id: str
    game_name: str
    options: SessionOptions
    sent_at: float = Field(default_factory=time.time)


class NoteRecord(BaseModel):
    """An entry of a user's inbox."""

    id: str = Field(default_factory=new_id)
    user_id: str
    # A note replaces an earlier one of its user that has the same subject.
    subject: str
    kind: EntryKind
    at: float = Field(default_factory=time.time)
    by: str = ""
    challenge_id: str = ""
    room_id: str = ""
    session_id: str = ""
    game_id: str = ""
    game_name: str = ""
    others: list[str] = []
    outcome: Outcome | None = None
    room_name: str = ""
    text: str = ""


class SubmissionRecord(BaseModel):
    number: int = 0
    game_id: str
    # Empty when sent anonymously.
    user_id: str = ""
    about: str = ""
    repository: str = ""
    # What the names of its stored files share.
    folder: str = Field(default_factory=new_id)
    verdict: Verdict = Verdict.PENDING
    note: str = ""
    submitted_at: float = Field(default_factory=time.time)
    # Once approved. The hash is cleared if the operator withdraws the game.
    package_hash: str = ""
    version: str = ""
