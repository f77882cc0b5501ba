"""The author's side of a published game: which version is live, and going back to another."""

from dataclasses import dataclass

from launcher.protocol.errors import Reason
from launcher.protocol.games import Submission
from launcher.server.catalog.catalog import GameCatalog
from launcher.server.model.errors import Refused
from launcher.server.model.user_records import SubmissionRecord
from launcher.server.store.submissions import SubmissionStore


def shown(submission: SubmissionRecord, is_live: bool = False) -> Submission:
    return Submission(
        number=submission.number,
        game_id=submission.game_id,
        verdict=submission.verdict,
        note=submission.note,
        submitted_at=submission.submitted_at,
        version=submission.version,
        is_live=is_live,
    )


@dataclass
class PublishedGames:
    store: SubmissionStore
    catalog: GameCatalog

    async def submissions_of(self, user_id: str) -> list[Submission]:
        await self.catalog.notice_installs()
        sent, published = await self.store.of_user(user_id), await self.store.published()
        offered = {game.info.id: game.content_hash for game in self.catalog.games()}
        # The same files may have been approved twice.
        live = {
            each.game_id: each for each in sent if each.package_hash == published.get(each.game_id)
        }
        for game_id, each in list(live.items()):
            if offered.get(game_id) != each.package_hash:
                each.note = "The server offers another copy of the game in its place."
                del live[game_id]
        return [shown(each, live.get(each.game_id) is each) for each in sent]

    async def roll_back(self, user_id: str, game_id: str, number: int | None) -> Submission:
        """To that submission, or else to the version that was approved before the live one."""
        await self.require_owner(user_id, game_id)
        sent = await self.store.of_user(user_id)
        approved = [each for each in sent if each.game_id == game_id and each.package_hash]
        if not approved:
            message = "The operator has withdrawn this game. Publish it again to have it approved."
            raise Refused(Reason.FORBIDDEN, message)
        if number is None:
            chosen = _before(approved, (await self.store.published()).get(game_id))
        else:
            chosen = _numbered(approved, number)
        # So that a version whose files are lost never takes the place of one that works.
        await self.catalog.version(chosen.package_hash)
        await self.store.restore(chosen)
        await self.catalog.notice_installs()
        return shown(chosen, self.catalog.current(game_id).content_hash == chosen.package_hash)

    async def withdraw(self, user_id: str, game_id: str) -> None:
        await self.require_owner(user_id, game_id)
        await self.store.withdraw_as(user_id, game_id)
        await self.catalog.notice_installs()

    async def require_owner(self, user_id: str, game_id: str) -> None:
        if (await self.store.owners()).get(game_id) != user_id:
            raise Refused(Reason.FORBIDDEN, f"You own no game “{game_id:.64}” on this server.")


def _before(approved: list[SubmissionRecord], live_hash: str | None) -> SubmissionRecord:
    live = [each.number for each in approved if each.package_hash == live_hash]
    if not live:
        raise Refused(
            Reason.INVALID,
            f"No version is live. Name a submission to bring back, such as {approved[-1].number}.",
        )
    earlier = [each for each in approved if each.number < live[-1] and each.number not in live]
    if not earlier:
        raise Refused(Reason.INVALID, "The server has no earlier version of this game.")
    return earlier[-1]


def _numbered(approved: list[SubmissionRecord], number: int) -> SubmissionRecord:
    for each in approved:
        if each.number == number:
            return each
    numbers = ", ".join(str(each.number) for each in approved)
    raise Refused(Reason.INVALID, f"Submission {number} cannot go live. These can: {numbers}.")
