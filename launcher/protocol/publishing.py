"""Games that wait for an operator's approval."""

from enum import StrEnum

from launcher.protocol.base import Shape

MAX_UPLOAD_BYTES = 256 * 2**20


class Verdict(StrEnum):
    PENDING = "pending"
    APPROVED = "approved"
    REJECTED = "rejected"
    # Its author sent a newer version first.
    REPLACED = "replaced"


class Submission(Shape):
    number: int
    game_id: str
    verdict: Verdict
    # The operator's words on rejecting it.
    note: str = ""
    submitted_at: float
