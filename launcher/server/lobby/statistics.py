"""Statistics, histories and leaderboards, as they go out."""

from dataclasses import dataclass

from launcher.protocol.translation import with_names
from launcher.protocol.users import (
    GameStatistics,
    HistoryEntry,
    HistoryPlayer,
    LeaderboardRow,
    Outcome,
    User,
    UserGameStatistics,
    UserStatistics,
)
from launcher.server.catalog.catalog import GameCatalog
from launcher.server.model.records import SessionRecord, is_bot
from launcher.server.model.scoring import Skill
from launcher.server.play.views import ending_note
from launcher.server.store.results import HistoryFilter, ResultStore, StoredResult
from launcher.server.users.users import Users


@dataclass
class Statistics:
    store: ResultStore
    users: Users
    catalog: GameCatalog

    async def of_game(self, game_id: str) -> GameStatistics:
        await self.catalog.listed(game_id)
        return await self.store.of_game(game_id)

    async def games_of(self, user_id: str) -> list[UserGameStatistics]:
        return await self.store.of_user(user_id)

    async def of_user(self, user_id: str) -> UserStatistics:
        games = await self.games_of(user_id)
        return UserStatistics(
            total_time_played_sec=sum(game.time_played_sec for game in games),
            total_games_played=sum(game.games_played for game in games),
        )

    async def of_user_in_game(self, user_id: str, game_id: str) -> UserGameStatistics:
        for game in await self.games_of(user_id):
            if game.game_id == game_id:
                return game
        await self.catalog.listed(game_id)
        return UserGameStatistics(game_id=game_id, time_played_sec=0, games_played=0, win_rate=0)

    async def leaderboard(self, game_id: str, limit: int) -> list[LeaderboardRow]:
        await self.catalog.listed(game_id)
        best = await self.store.best(game_id, limit)
        named = await self.users.named(best)
        return [
            LeaderboardRow(
                rank=rank,
                user=named[user_id],
                rating=totals.rating,
                rated_games=totals.rated_games,
                win_rate=totals.win_rate,
            )
            for rank, (user_id, totals) in enumerate(best.items(), 1)
        ]

    async def history(
        self, user_id: str, wanted: HistoryFilter, limit: int, host_id: str, keys: dict[str, str]
    ) -> list[HistoryEntry]:
        """`keys` are by user id."""
        results = await self.store.history(user_id, wanted, limit)
        tables = [[seat.user_id for seat in each.session.seats.values()] for each in results]
        # One read for all, though names are told apart only within each game.
        await self.users.named({key for table in tables for key in table})
        names = [await self.users.named(table) for table in tables]
        outcomes = await self.store.outcomes([each.session.id for each in results])
        return [
            _entry(user_id, result, named, _players(result.session, named, outcomes, host_id, keys))
            for result, named in zip(results, names, strict=True)
        ]


def _players(
    session: SessionRecord,
    named: dict[str, User],
    outcomes: dict[tuple[str, str], Outcome],
    host_id: str,
    keys: dict[str, str],
) -> list[HistoryPlayer]:
    return [
        HistoryPlayer(
            seat=number,
            user=named[each.user_id],
            is_bot=is_bot(each.user_id),
            score=(session.scores or {}).get(number),
            rank=(session.ranks or {}).get(number),
            departure=each.departure or "",
            bot_level=each.bot_level,
            outcome=outcomes.get((session.id, each.user_id)),
            is_host=each.user_id == host_id,
            key=keys.get(each.user_id, ""),
        )
        for number, each in sorted(session.seats.items())
    ]


def _entry(
    user_id: str, result: StoredResult, named: dict[str, User], players: list[HistoryPlayer]
) -> HistoryEntry:
    session = result.session
    own = session.seats_of(user_id)
    # Someone who held several seats has no one side.
    seat = own[0] if len(own) == 1 else -1
    partners = session.partners_of(seat)
    others = {
        n: named[each.user_id].display_name
        for n, each in sorted(session.seats.items())
        if n not in own
    }
    before = Skill().rating if result.rating_before is None else result.rating_before
    return HistoryEntry(
        session_id=session.id,
        game_id=session.game_id,
        game_name=session.game_name,
        finished_at=session.finished_at,
        duration_sec=round(session.finished_at - session.started_at),
        outcome=result.outcome,
        opponents=[name for number, name in others.items() if number not in partners],
        rating=result.rating,
        partners=[others[number] for number in partners],
        score=(session.scores or {}).get(seat),
        rank=(session.ranks or {}).get(seat),
        reason=with_names(
            session.reason,
            {n: named[each.user_id].display_name for n, each in session.seats.items()},
        ),
        rating_change=None if result.rating is None else result.rating - before,
        note=ending_note(session, named),
        players=players,
        open_replay=session.can_show_all_hands,
        room_id=session.room_id,
        settings=session.settings,
        turn_seconds=session.turn_seconds,
        clock=session.clock,
    )
