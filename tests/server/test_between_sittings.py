"""Two journeys through the launcher's own client, on SQLite and on two processes."""

from contextlib import ExitStack, closing, contextmanager

from launcher.protocol.inbox import EntryKind
from launcher.protocol.live import FriendsPush, InboxPush, ListName, RoomPush, UpdatePush
from launcher.protocol.sessions import Move, SessionOptions, Status
from launcher.protocol.tournaments import Format, TournamentOptions
from launcher.protocol.users import Outcome
from tests.server.people import WINNING_MOVES, all_at_once
from tests.server.several import serving
from tests.support.clients import Heard, connect_as, watching


@contextmanager
def sitting(name, server):
    """A launcher's connection from its start to its end, with the inbox that it is pushed."""
    with closing(connect_as(name, server.url)) as connection:
        heard = Heard(connection)
        connection.feed.watch_list(ListName.INBOX)
        yield connection, heard


def told_of(heard, kind):
    def entries(inbox):
        return [entry for entry in inbox.entries if entry.kind == kind and not entry.read]

    return entries(heard.wait(InboxPush, entries))[0]


def move(connection, heard, notation):
    """In the game that the inbox names."""
    turn = told_of(heard, EntryKind.TURN)
    assert round(turn.seconds_left / 3600) == 72
    assert connection.api.my_activity().your_turn == [turn.session_id]
    assert watching(connection, turn.session_id).play(turn.session_id, notation).accepted
    heard.wait(InboxPush, lambda inbox: not inbox.turns)


def test_friends_finish_a_game_of_days_over_restarts(tmp_path_factory, new_database):
    databases = [database] * 2 if (database := new_database()) else [None]
    with serving(tmp_path_factory, [], databases) as servers:
        doors = {"Ann": servers[0], "Ben": servers[-1]}

        def at(name):
            return sitting(name, doors[name])

        def restart(how):
            all_at_once(lambda server: getattr(server, how)(), servers)
            assert not [server.log for server in servers if "Traceback" in server.log]
            all_at_once(lambda server: server.start(), servers)

        with at("Ann") as (ann, anns), at("Ben") as (ben, bens):
            room = ben.api.join_room(ann.api.create_room("Tonight").invite_code)
            ben.api.add_friend(room.host_id)
            ann.api.add_friend(told_of(anns, EntryKind.FRIEND_REQUEST).by.user_id)
            ben.feed.watch_list(ListName.FRIENDS)
            bens.wait(FriendsPush, lambda now: now.friends and now.friends[0].online)
        with at("Ann") as (ann, anns):
            ann.feed.watch_list(ListName.FRIENDS)
            [friend] = anns.wait(FriendsPush, lambda now: not now.friends[0].online).friends
            ann.api.challenge(friend.user_id, "chess", SessionOptions(days_per_turn=3))

        restart("stop")
        with at("Ben") as (ben, bens):
            session = ben.api.accept_challenge(told_of(bens, EntryKind.CHALLENGE).challenge_id)
            assert (session.status, session.days_per_turn) == (Status.RUNNING, 3)
            ben.api.chat(session.room_id, "Good luck")
        white, black = (player.user.display_name for player in session.players)
        with at(white) as first, at(black) as second:
            move(*first, "f2f3")
            move(*second, "e7e5")

        restart("kill")
        with at(white) as player:
            move(*player, "g2g4")
        with at(black) as player:
            # The loser's connection has to have ended for the result to count as missed.
            player[0].feed.watch_list(ListName.FRIENDS)
            player[1].wait(FriendsPush, lambda now: not now.friends[0].online)
            move(*player, "d8h4")
        with at(white) as (loser, heard):
            assert told_of(heard, EntryKind.RESULT).outcome is Outcome.LOSS
            [entry] = loser.api.my_history()
            assert entry.reason == "Checkmate" and entry.rating_change < 0
            assert [line.text for line in loser.api.get_room(entry.room_id).chat] == ["Good luck"]
            loser.api.mark_read([entry.entry_id for entry in loser.api.get_inbox().entries])
            heard.wait(InboxPush, lambda inbox: inbox.entries and not inbox.unread)


def test_five_play_a_knockout_to_its_winner(doors):
    with ExitStack() as stack:
        people = [
            stack.enter_context(closing(connect_as(name, doors[number % 2].url)))
            for number, name in enumerate(["Ann", "Ben", "Cy", "Di", "Ed"])
        ]
        by_id = {person.me.user_id: person for person in people}
        room = people[0].api.create_room("Cup night")
        heard = [Heard(person) for person in people]
        for person in people:
            person.api.join_room(room.invite_code)
            person.feed.watch_room(room.room_id)
        options = TournamentOptions(format=Format.KNOCKOUT, break_seconds=0)
        people[0].api.start_tournament(room.room_id, "tictactoe", options)

        played, losers = [], []

        def new_tables(push):
            tournament = push.room.tournament
            tables = {tournament.session_of(user_id) for user_id in by_id} if tournament else set()
            return sorted(tables - {"", *played})

        def has_finished(push):
            return push.room.tournament and push.room.tournament.finished

        for _ in range(4):
            played.append(session_id := new_tables(heard[1].wait(RoomPush, new_tables))[0])
            players = people[0].api.get_session(session_id).players
            crosses, noughts = seated = [by_id[player.user.user_id] for player in players]
            onlooker = watching(next(one for one in people if one not in seated), session_id)
            for number, square in enumerate(WINNING_MOVES):
                assert seated[number % 2].api.send_move(session_id, Move(move=square)).accepted
            assert onlooker.wait(UpdatePush, lambda update: update.result).views == {}
            losers.append(noughts.me.user_id)

        for each in heard:
            ended = each.wait(RoomPush, has_finished).room.tournament
            assert [winner.user_id for winner in ended.winners] == [crosses.me.user_id]
        assert [len(matches) for matches in ended.rounds] == [4, 2, 1]
        assert [row.rank for row in ended.standings] == [1, 2, 3, 3, 5]
        assert {row.user.user_id for row in ended.standings if row.out} == set(losers)
