"""A room's tally and tournament, as they go out."""

from launcher.protocol.rooms import TallyRow
from launcher.protocol.tournaments import Match, Standing, Tournament
from launcher.protocol.users import Outcome
from launcher.server.model import rounds
from launcher.server.model.records import TournamentRecord
from launcher.server.model.tally import Tally
from launcher.server.users.users import Users


async def tally_rows(tally: Tally, users: Users) -> list[TallyRow]:
    named = await users.named(tally)
    rows = [
        TallyRow(
            user=named[user_id],
            wins=counts.get(Outcome.WIN, 0),
            draws=counts.get(Outcome.DRAW, 0),
            losses=counts.get(Outcome.LOSS, 0),
        )
        for user_id, counts in tally.items()
    ]
    return sorted(rows, key=lambda row: (-row.wins, -row.draws, row.losses, row.user.user_id))


async def tournament_view(record: TournamentRecord, users: Users, now: float) -> Tournament:
    named, until = await users.named(record.players), record.break_until
    return Tournament(
        format=record.format,
        game_id=record.table.game_id,
        game_name=record.table.game_name,
        rounds=[
            [
                Match(
                    players=[named[user_id] for user_id in match.players],
                    session_ids=match.session_ids,
                    playing=match.is_playing,
                    ending=match.ending or "",
                    winner_id=match.winner,
                )
                for match in matches
            ]
            for matches in record.rounds
        ],
        round_count=rounds.round_count(record),
        standings=[
            Standing(
                rank=place.rank,
                user=named[place.user_id],
                points=place.points,
                wins=place.wins,
                draws=place.draws,
                losses=place.losses,
                out=place.is_out,
                left=place.user_id in record.left,
            )
            for place in rounds.standings(record)
        ],
        seconds_left=round(max(until - now, 0), 2) if until and rounds.unplayed(record) else None,
        finished=record.is_finished,
        winners=[named[user_id] for user_id in rounds.winners(record)],
        note=record.note,
    )
