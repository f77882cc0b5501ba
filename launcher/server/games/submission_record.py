"""A submitted game, as the server keeps it."""

import time

from pydantic import BaseModel, Field

from launcher.protocol.publishing import Verdict
from launcher.server.records import new_id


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
