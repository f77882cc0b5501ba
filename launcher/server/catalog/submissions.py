"""Taking in uploaded games. They are only stored here: nothing is unpacked, run or fetched."""

import asyncio
import logging
import os
import re
import tempfile
import zipfile
from collections.abc import AsyncIterator, Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from launcher.protocol.errors import Reason
from launcher.protocol.games import Submission
from launcher.protocol.library import ID_PATTERN
from launcher.server.catalog.catalog import GameCatalog
from launcher.server.catalog.published import shown
from launcher.server.model.errors import Refused, one_line
from launcher.server.model.user_records import SubmissionRecord
from launcher.server.store.submissions import Owners, SubmissionStore, upload_name
from launcher.server.users.users import Users

log = logging.getLogger(__name__)

PACKAGE_ZIP, CLIENT_ZIP, SERVER_ZIP = "package.zip", "client_zip.zip", "server_zip.zip"
_MOST_PENDING = 100
# Everyone anonymous counts as one sender, so they cannot crowd out those with accounts.
_MOST_PENDING_FROM_ONE = 20

Upload = AsyncIterator[bytes]


def require_claim(submission: SubmissionRecord, owners: Owners, others: Iterable[str]) -> None:
    """Only a game's owner replaces it. `others` are the ids of games that nobody published."""
    game_id, sender = submission.game_id, submission.user_id
    if sender and owners.get(game_id) == sender:
        return
    # An id in another letter case would pass for the same game.
    if game_id.casefold() in (taken.casefold() for taken in (*owners, *others)):
        message = f"The id “{game_id}” is taken on this server, and only its owner can use it."
        raise Refused(Reason.FORBIDDEN if sender else Reason.INVALID, message)


@dataclass
class Submissions:
    store: SubmissionStore
    users: Users
    catalog: GameCatalog
    # Where an upload gathers until it is whole.
    scratch: Path

    async def publish(
        self, user_id: str, game_id: str, package: Upload, address: str
    ) -> Submission:
        if not (await self.users.record(user_id)).account_name:
            raise Refused(Reason.FORBIDDEN, "Publishing needs an account on this server.")
        submission = SubmissionRecord(game_id=game_id, user_id=user_id)
        return shown(await self._take(submission, {PACKAGE_ZIP: package}, address))

    async def submit_anonymously(
        self,
        game_id: str,
        name: str,
        description: str,
        repository: str,
        zips: dict[str, Upload],
        address: str,
    ) -> Submission:
        if repository and not re.fullmatch(r"https?://[!-~]{1,500}", repository):
            raise Refused(Reason.INVALID, "git_repo must be an http:// or https:// address.")
        if not repository and SERVER_ZIP not in zips:
            raise Refused(Reason.INVALID, "Send a server_zip, or choose a Git repository.")
        about = one_line(f"{name}: {description}", "The name and description", 2000)
        submission = SubmissionRecord(game_id=game_id, about=about, repository=repository)
        return shown(await self._take(submission, zips, address))

    async def _take(
        self, draft: SubmissionRecord, zips: Mapping[str, Upload], address: str
    ) -> SubmissionRecord:
        if not re.fullmatch(ID_PATTERN, draft.game_id):
            message = "A game's id has up to 64 letters, digits, dots, dashes and underscores."
            raise Refused(Reason.INVALID, message)
        await self.catalog.notice_installs()
        served = [game.info.id for game in self.catalog.games()]
        check = partial(_require_room_in_queue, draft, served)
        await self.store.try_out(check)
        facts = {
            "game": draft.game_id,
            "sender": draft.user_id or "nobody known",
            "address": address,
        }
        try:
            size = sum([await self._save(upload, draft, name) for name, upload in zips.items()])
            stored = await self.store.add(draft, check)
        except Exception as error:
            log.info("An upload of %(game)s by %(sender)s from %(address)s was not kept.", facts)
            # A commit that was cut short may have happened, and then needs its files.
            with suppress(Refused):
                if draft.folder not in (each.folder for each in await self.store.pending()):
                    await self.store.files.remove(upload_name(draft))
            if isinstance(error, OSError):
                message = f"The server could not save the upload: {error.strerror}."
                raise Refused(Reason.UNAVAILABLE, message) from error
            raise
        log.info(
            "Submission %(number)d: %(game)s, %(bytes)d bytes, by %(sender)s from %(address)s.",
            {**facts, "number": stored.number, "bytes": size},
        )
        return stored

    async def _save(self, upload: Upload, draft: SubmissionRecord, name: str) -> int:
        with tempfile.TemporaryFile(dir=self.scratch) as file:
            async for chunk in upload:
                await asyncio.to_thread(file.write, chunk)
            if not zipfile.is_zipfile(file):
                message = f"The {Path(name).stem} is not a zip file, or was cut short."
                raise Refused(Reason.INVALID, message)
            size = file.seek(0, os.SEEK_END)
            file.seek(0)
            await self.store.files.put(upload_name(draft, name), file)
        return size


def _require_room_in_queue(
    draft: SubmissionRecord, served: list[str], owners: Owners, pending: list[SubmissionRecord]
) -> list[SubmissionRecord]:
    """Returns the sender's waiting versions of the same game, which this one replaces."""
    require_claim(draft, owners, served)
    own = [each for each in pending if each.user_id == draft.user_id]
    older = [each for each in own if each.user_id and each.game_id == draft.game_id]
    if not older and (len(pending) >= _MOST_PENDING or len(own) >= _MOST_PENDING_FROM_ONE):
        raise Refused(Reason.TOO_FAST, "Too many games are waiting for the operator already.")
    return older
