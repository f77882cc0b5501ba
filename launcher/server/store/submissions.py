"""The queue of submitted games, the published ones, and who owns each."""

from collections.abc import Callable
from typing import Any

from sqlalchemy import ColumnElement, Connection, Table, select

from launcher.protocol.games import Verdict
from launcher.server.model.user_records import SubmissionRecord
from launcher.server.store.database import Database
from launcher.server.store.failures import Conflict
from launcher.server.store.files import FileStore, remove_files
from launcher.server.store.metadata import take_turn
from launcher.server.store.schema import crashes, owners, published, submissions

# By game id. The owner of a game that was sent anonymously is empty.
Owners = dict[str, str]
# Given the owners and the waiting submissions, refuses or returns those to be replaced.
QueueCheck = Callable[[Owners, list[SubmissionRecord]], list[SubmissionRecord]]

_PENDING = submissions.c.verdict == Verdict.PENDING


def upload_name(submission: SubmissionRecord, file_name: str = "") -> str:
    return f"uploads/{submission.folder}/{file_name}"


class SubmissionStore:
    def __init__(self, database: Database) -> None:
        self.files = FileStore(database)
        self._database = database

    async def try_out(self, check: QueueCheck) -> None:
        await self._database.read(lambda link: check(_owners(link), _find(link, _PENDING)))

    async def add(self, submission: SubmissionRecord, check: QueueCheck) -> SubmissionRecord:
        """Returns it with its number. No other process changes the queue after `check`."""

        def work(connection: Connection) -> None:
            take_turn(connection, "submissions")
            for older in check(_owners(connection), _find(connection, _PENDING)):
                _close(connection, older, Verdict.REPLACED)
            connection.execute(submissions.insert(), submission.model_dump(exclude={"number"}))

        await self._database.write(work)
        return (await self._find(submissions.c.folder == submission.folder))[0]

    async def by_number(self, number: int) -> SubmissionRecord | None:
        return next(iter(await self._find(submissions.c.number == number)), None)

    async def pending(self) -> list[SubmissionRecord]:
        return await self._find(_PENDING)

    async def of_user(self, user_id: str) -> list[SubmissionRecord]:
        return await self._find(submissions.c.user_id == user_id)

    async def reject(self, submission: SubmissionRecord, note: str) -> None:
        """Raises `Conflict` unless it is still pending."""
        await self._database.write(
            lambda link: _close(link, submission, Verdict.REJECTED, note=note)
        )

    async def approve(
        self,
        submission: SubmissionRecord,
        package_hash: str,
        version: str,
        check: Callable[[Owners], None],
    ) -> None:
        """Raises `Conflict` unless it is still pending. Its author becomes the owner."""

        def work(connection: Connection) -> None:
            take_turn(connection, "submissions")
            check(_owners(connection))
            _close(
                connection, submission, Verdict.APPROVED, package_hash=package_hash, version=version
            )
            _set(connection, owners, submission.game_id, user_id=submission.user_id)
            _set(connection, published, submission.game_id, package_hash=package_hash)

        await self._database.write(work)

    async def publish(self, game_id: str, package_hash: str) -> None:
        """Its owner stays as it is."""
        await self._database.write(
            lambda connection: _set(connection, published, game_id, package_hash=package_hash)
        )

    async def published(self) -> dict[str, str]:
        """The hash of each game's package, by its id."""
        return dict(await self._database.rows(select(published)))

    async def published_with_owners(self) -> dict[str, tuple[str, str]]:
        """The hash of each game's package and its owner, by its id."""
        joined = published.outerjoin(owners, owners.c.game_id == published.c.game_id)
        rows = await self._database.rows(select(published, owners.c.user_id).select_from(joined))
        return {row.game_id: (row.package_hash, row.user_id or "") for row in rows}

    async def owners(self) -> Owners:
        return await self._database.read(_owners)

    async def restore(self, submission: SubmissionRecord) -> None:
        """Raises `Conflict` if the operator has withdrawn it meanwhile."""

        def work(connection: Connection) -> None:
            take_turn(connection, "submissions")
            if _find(connection, submissions.c.number == submission.number) != [submission]:
                raise Conflict
            _set(connection, published, submission.game_id, package_hash=submission.package_hash)

        await self._database.write(work)

    async def withdraw_as(self, owner_id: str, game_id: str) -> None:
        """Its owner can bring it back."""

        def work(connection: Connection) -> None:
            take_turn(connection, "submissions")
            if _owners(connection).get(game_id) == owner_id:
                connection.execute(published.delete().where(published.c.game_id == game_id))

        await self._database.write(work)

    async def withdraw(self, game_id: str, frees_id: bool = False) -> None:
        """For the operator. Only a new approval brings it back."""

        def work(connection: Connection) -> None:
            take_turn(connection, "submissions")
            for table in (published, owners, crashes) if frees_id else (published,):
                connection.execute(table.delete().where(table.c.game_id == game_id))
            approved = (submissions.c.game_id == game_id) & (submissions.c.package_hash != "")
            barred = {"package_hash": "", "note": "Withdrawn by the operator."}
            connection.execute(submissions.update().where(approved).values(barred))

        await self._database.write(work)

    async def _find(self, condition: ColumnElement[bool]) -> list[SubmissionRecord]:
        return await self._database.read(lambda connection: _find(connection, condition))


def _find(connection: Connection, condition: ColumnElement[bool]) -> list[SubmissionRecord]:
    query = select(submissions).where(condition).order_by(submissions.c.number)
    return [SubmissionRecord.model_validate(row._asdict()) for row in connection.execute(query)]


def _owners(connection: Connection) -> Owners:
    return {row.game_id: row.user_id for row in connection.execute(select(owners))}


def _set(connection: Connection, table: Table, game_id: str, **values: Any) -> None:
    connection.execute(table.delete().where(table.c.game_id == game_id))
    connection.execute(table.insert(), {"game_id": game_id, **values})


def _close(
    connection: Connection, submission: SubmissionRecord, verdict: Verdict, **values: str
) -> None:
    update = submissions.update().where(_PENDING, submissions.c.number == submission.number)
    if not connection.execute(update.values(verdict=verdict, **values)).rowcount:
        raise Conflict
    remove_files(connection, upload_name(submission))
