"""The operator's side of publishing. It works on the database, also while the server runs."""

import tempfile
from functools import partial
from pathlib import Path

from launcher.packages import layout
from launcher.packages.bundled import bundled_ids
from launcher.packages.consents import HARM
from launcher.packages.errors import CannotConfine, PackageError
from launcher.packages.files import Files, unzip, write_folder
from launcher.packages.git import clone
from launcher.packages.limits import MAX_PACKAGE_BYTES
from launcher.packages.reader import read_package
from launcher.protocol.errors import Reason
from launcher.protocol.games import Verdict
from launcher.rules.load_check import require_loadable
from launcher.rules.loading import runs_natively
from launcher.server.catalog.submissions import CLIENT_ZIP, PACKAGE_ZIP, SERVER_ZIP, require_claim
from launcher.server.catalog.versions import Archive
from launcher.server.model.errors import Refused, one_line
from launcher.server.model.user_records import SubmissionRecord
from launcher.server.store.database import Database
from launcher.server.store.submissions import SubmissionStore, upload_name
from launcher.server.store.users import UserStore


class Review:
    def __init__(self, database: Database) -> None:
        self.store = SubmissionStore(database)
        self.users = UserStore(database)
        self.archive = Archive(database)

    async def waiting(self) -> list[tuple[SubmissionRecord, str]]:
        """Each with the name of its sender's account, if any."""
        pending = await self.store.pending()
        senders = await self.users.by_ids([submission.user_id for submission in pending])
        names = {sender.id: sender.account_name for sender in senders}
        return [(submission, names.get(submission.user_id, "")) for submission in pending]

    async def unpack(self, number: int, folder: Path) -> None:
        submission = await self._pending(number)
        if submission.repository:
            raise Refused(
                Reason.INVALID,
                f"Nothing was uploaded. Its repository is {submission.repository}",
            )
        if folder.exists():
            raise Refused(Reason.INVALID, f"{folder} already exists. Name a new folder.")
        write_folder(folder, await self._uploaded_files(submission))

    async def approve(self, number: int, reviewed: Path | None, *, trust: bool = False) -> str:
        """Publish the submission, or the operator's own copy of it. Returns the game's name."""
        submission = await self._pending(number)
        check = partial(require_claim, submission, others=bundled_ids())
        check(await self.store.owners())
        with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
            path = reviewed or Path(scratch, "game")
            if not reviewed and submission.repository:
                clone(submission.repository, path)
            elif not reviewed:
                write_folder(path, await self._uploaded_files(submission))
            package = read_package(path)
        if package.info.id != submission.game_id:
            raise PackageError(
                f"It was submitted as “{submission.game_id}”, "
                f"but its config says “{package.info.id}”."
            )
        try:
            await require_loadable(package)
        except CannotConfine as reason:
            if not trust:
                raise PackageError(
                    f"{package.info.display_name}, from submission {number}, cannot be confined "
                    f"on this system. {reason}. They {HARM}. To publish it anyway, add --trust "
                    "here and to `cavoke serve`."
                ) from None
            await require_loadable(package, native=True)
        await self.archive.keep(package)
        if runs_natively(package, trust):
            await self.archive.pass_on_state_form(number, package.content_hash)
        await self.store.approve(submission, package.content_hash, package.info.version, check)
        return package.info.display_name

    async def reject(self, number: int, note: str) -> None:
        note = one_line(note, "A reason", 2000) if note.strip() else ""
        await self.store.reject(await self._pending(number), note)

    async def withdraw(self, game_id: str, frees_id: bool) -> None:
        """Also a game that its author has withdrawn, and could otherwise bring back."""
        if game_id not in await self.store.published() | await self.store.owners():
            raise Refused(Reason.NOT_FOUND, f"No game with the id “{game_id}” is published.")
        await self.store.withdraw(game_id, frees_id)

    async def _pending(self, number: int) -> SubmissionRecord:
        submission = await self.store.by_number(number)
        if submission is None:
            raise Refused(Reason.NOT_FOUND, f"There is no submission {number}.")
        if submission.verdict is not Verdict.PENDING:
            raise Refused(Reason.INVALID, f"Submission {number} has been {submission.verdict}.")
        return submission

    async def _uploaded_files(self, submission: SubmissionRecord) -> Files:
        name = PACKAGE_ZIP if submission.user_id else SERVER_ZIP
        content = await self.store.files.get(upload_name(submission, name))
        if content is None:
            raise PackageError(f"The files of submission {submission.number} are missing.")
        files = unzip(content, name, MAX_PACKAGE_BYTES)
        if submission.user_id:
            return files
        # Without a config the files stay as they came, for the operator to complete.
        if any(layout.is_config(name.rpartition("/")[2]) for name in files):
            files = layout.package_files(files)
        if client := await self.store.files.get(upload_name(submission, CLIENT_ZIP)):
            files[layout.CLIENT_ZIP] = client
        return files
