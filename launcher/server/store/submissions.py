"""The queue of submitted games, and who owns each published one."""

from sqlalchemy import ColumnElement, Connection, select

from launcher.protocol.publishing import Verdict
from launcher.server.records import SubmissionRecord
from launcher.server.store.database import Conflict, Database
from launcher.server.store.schema import owners, submissions

_PENDING = submissions.c.verdict == Verdict.PENDING


class SubmissionStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def add(self, submission: SubmissionRecord) -> SubmissionRecord:
        """Returns it with its number."""
        statement = submissions.insert().values(submission.model_dump(exclude={"number"}))
        await self._database.write(lambda connection: connection.execute(statement))
        return (await self._find(submissions.c.folder == submission.folder))[0]

    async def by_number(self, number: int) -> SubmissionRecord | None:
        return next(iter(await self._find(submissions.c.number == number)), None)

    async def pending(self) -> list[SubmissionRecord]:
        return await self._find(_PENDING)

    async def of_user(self, user_id: str) -> list[SubmissionRecord]:
        return await self._find(submissions.c.user_id == user_id)

    async def decide(self, submission: SubmissionRecord, verdict: Verdict, note: str = "") -> None:
        """Raises `Conflict` unless it is still pending. Approval makes its author the owner."""

        def work(connection: Connection) -> None:
            this = _PENDING & (submissions.c.number == submission.number)
            update = submissions.update().where(this).values(verdict=verdict, note=note)
            if not connection.execute(update).rowcount:
                raise Conflict
            if verdict is Verdict.APPROVED:
                connection.execute(owners.delete().where(owners.c.game_id == submission.game_id))
                owner = {"game_id": submission.game_id, "user_id": submission.user_id}
                connection.execute(owners.insert(), owner)

        await self._database.write(work)

    async def owners(self) -> dict[str, str]:
        """By game id. The owner of a game that was sent anonymously is empty."""
        return dict(await self._database.rows(select(owners.c.game_id, owners.c.user_id)))

    async def disown(self, game_id: str) -> None:
        statement = owners.delete().where(owners.c.game_id == game_id)
        await self._database.write(lambda connection: connection.execute(statement))

    async def _find(self, condition: ColumnElement[bool]) -> list[SubmissionRecord]:
        query = select(submissions).where(condition).order_by(submissions.c.number)
        rows = await self._database.rows(query)
        return [SubmissionRecord.model_validate(row._asdict()) for row in rows]
