"""A move is one row in one commit, and has a list read again only for a player who needs it."""

import asyncio
from unittest.mock import Mock

from launcher.protocol.sessions import Move, SessionOptions
from launcher.server.model.settings import ServerSettings
from launcher.server.services import open_services


async def cost_of_a_move(server, options, is_opponent_away):
    """The tables that it writes to, and how many lists every process is told to read again."""
    rooms, statements = server.rooms, []
    ann, ben = users = [(await server.users.add_guest(None)).user_id for _ in range(2)]
    room_id = (await rooms.create(server.members.create, ann, "Room", False)).room_id
    await rooms.change_room(room_id, server.members.join, ben, True)
    setup = server.setup
    session_id = await rooms.change_room(room_id, setup.create_in_room, ann, "tictactoe", False)
    for user_id in users[: 2 - is_opponent_away]:
        await server.queries.poll(user_id, session_id)
    await rooms.change_session(session_id, setup.start, ann, options)

    await server.database.write(
        lambda link: link.connection.driver_connection.set_trace_callback(statements.append)
    )
    server.peers.tell_self = told = Mock()
    await rooms.change_session(session_id, server.referee.move, ann, Move(move="X0"))
    # The game clock is stored every two seconds, whatever else happens.
    own = [each for each in statements if each.split()[0] not in ("BEGIN", "COMMIT")]
    return [each.split()[2] for each in own if " facts " not in each], told.call_count


def test_the_inbox_adds_no_statement_to_a_move(tmp_path):
    async def measure():
        settings = ServerSettings(data_dir=tmp_path, poll_presence_seconds=600)
        async with open_services(settings) as server:
            return [
                await cost_of_a_move(server, SessionOptions(days_per_turn=days), is_away)
                for days, is_away in ((0, False), (0, True), (3, False))
            ]

    assert asyncio.run(measure()) == [(["steps"], 0), (["steps"], 1), (["steps"], 2)]
