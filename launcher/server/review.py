"""The operator's side of publishing. It works on the data folder, also while the server runs."""

import os
import shutil
import subprocess
import tempfile
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing
from dataclasses import dataclass
from pathlib import Path

from launcher.packages import layout
from launcher.packages.errors import PackageError
from launcher.packages.files import Files, explained, read_files, write_folder
from launcher.packages.installed import InstalledGames
from launcher.packages.limits import MAX_PACKAGE_BYTES
from launcher.packages.reader import find_packages, read_package
from launcher.protocol.errors import Reason
from launcher.protocol.publishing import Verdict
from launcher.server.data_folder import DataFolder
from launcher.server.errors import Refused
from launcher.server.options import CannotStart
from launcher.server.records import SubmissionRecord
from launcher.server.store.database import Database
from launcher.server.store.submissions import SubmissionStore
from launcher.server.store.users import UserStore
from launcher.server.submissions import CLIENT_ZIP, PACKAGE_ZIP, SERVER_ZIP, require_claim
from launcher.system.folders import BUNDLED_GAMES

_CLONE_SECONDS = 300


@dataclass
class Review:
    data: DataFolder
    store: SubmissionStore
    users: UserStore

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
        write_folder(folder, self._uploaded_files(submission))

    async def approve(self, number: int, reviewed: Path | None) -> str:
        """Publish the submission, or the operator's own copy of it. Returns the game's name."""
        submission = await self._pending(number)
        bundled = [read_package(path).info.id for path in find_packages(BUNDLED_GAMES)]
        require_claim(submission, await self.store.owners(), bundled)
        with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
            path = reviewed or Path(scratch, "game")
            if not reviewed and submission.repository:
                _clone(submission.repository, path)
            elif not reviewed:
                write_folder(path, self._uploaded_files(submission))
            package = read_package(path)
        if package.info.id != submission.game_id:
            raise PackageError(
                f"It was submitted as “{submission.game_id}”, "
                f"but its config says “{package.info.id}”."
            )
        InstalledGames(self.data.installed).add(package)
        await self._close(submission, Verdict.APPROVED)
        return package.info.display_name

    async def reject(self, number: int, note: str) -> None:
        await self._close(await self._pending(number), Verdict.REJECTED, note)

    async def withdraw(self, game_id: str) -> None:
        InstalledGames(self.data.installed).remove(game_id)
        await self.store.disown(game_id)

    async def _pending(self, number: int) -> SubmissionRecord:
        submission = await self.store.by_number(number)
        if submission is None:
            raise Refused(Reason.NOT_FOUND, f"There is no submission {number}.")
        if submission.verdict is not Verdict.PENDING:
            raise Refused(Reason.INVALID, f"Submission {number} has been {submission.verdict}.")
        return submission

    async def _close(self, submission: SubmissionRecord, verdict: Verdict, note: str = "") -> None:
        await self.store.decide(submission, verdict, note)
        shutil.rmtree(self.data.submissions / submission.folder, ignore_errors=True)

    def _uploaded_files(self, submission: SubmissionRecord) -> Files:
        folder = self.data.submissions / submission.folder
        if submission.user_id:
            return read_files(folder / PACKAGE_ZIP, MAX_PACKAGE_BYTES)
        files = read_files(folder / SERVER_ZIP, MAX_PACKAGE_BYTES)
        # Without a config the files stay as they came, for the operator to complete.
        if any(layout.is_config(name.rpartition("/")[2]) for name in files):
            files = layout.package_files(files)
        if (folder / CLIENT_ZIP).exists():
            with explained(f"Cannot read {folder}"):
                files[layout.CLIENT_ZIP] = (folder / CLIENT_ZIP).read_bytes()
        return files


@asynccontextmanager
async def open_review(data: DataFolder) -> AsyncIterator[Review]:
    if not data.database.is_file():
        raise CannotStart(f"No server keeps its data in {data.root}. Give its --data-dir.")
    with closing(Database(data.database)) as database:
        yield Review(data, SubmissionStore(database), UserStore(database))


def _clone(repository: str, folder: Path) -> None:
    environment = {**os.environ, "GIT_ALLOW_PROTOCOL": "http:https", "GIT_TERMINAL_PROMPT": "0"}
    try:
        clone = subprocess.run(
            ["git", "clone", "--quiet", "--", repository, str(folder)],
            env=environment,
            capture_output=True,
            timeout=_CLONE_SECONDS,
        )
    except (OSError, subprocess.TimeoutExpired) as error:
        raise PackageError(f"Cannot fetch {repository} with git: {error}") from None
    if clone.returncode:
        raise PackageError(f"Cannot fetch {repository}: {clone.stderr.decode(errors='replace')}")
