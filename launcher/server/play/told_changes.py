"""A change to a room as other processes are told of it, so that most need not read it."""

from typing import NamedTuple

from launcher.server.store.changes import Change


class ToldChange(NamedTuple):
    """The fields of a notice. With no session's id, it only says that the room has changed."""

    revision: str
    session_id: str = ""
    # Each of these is empty if it is as it was.
    step_text: str = ""
    record_text: str = ""
    is_due: str = ""


def as_told(change: Change) -> ToldChange:
    """Whole, if it concerns one session and nothing else."""
    revision = str(change.revision)
    session_ids = {*change.due, *(record.id for record in change.sessions)}
    if change.step:
        session_ids.add(change.step.session_id)
    if change.room or change.deleted_room or change.deleted_session or len(session_ids) != 1:
        return ToldChange(revision)
    [session_id] = session_ids
    record_text = change.sessions[-1].to_json() if change.sessions else ""
    is_due = ("no" if change.due[session_id] is None else "yes") if change.due else ""
    return ToldChange(revision, session_id, change.step_text, record_text, is_due)
