import pytest

from launcher.client.play import starting
from launcher.protocol.live import UpdatePush
from launcher.protocol.sessions import Move, SessionOptions, Status
from tests.support.clients import refused, watching


@pytest.fixture
def ann(server, connect):
    return connect(server.url)


@pytest.fixture
def game(ann):
    return ann.api.get_game("tictactoe")


def test_a_game_against_a_bot(ann, game):
    level = game.bot_levels[0]
    session = starting.play_against_bots(ann, game, seat=1, level=level, settings={"board_size": 5})
    assert (session.status, session.room_id) == (Status.RUNNING, "")
    assert [(each.is_bot, each.bot_level) for each in session.players] == [
        (True, level),
        (False, ""),
    ]
    update = watching(ann, session.session_id).wait(UpdatePush, lambda update: update.turn == [1])
    assert (len(update.views[1]), update.views[1].count("X")) == (25, 1)
    assert (ann.fetch_client(game.id, session.client_hash) / "app.qml").is_file()
    assert ann.fetch_cover(game).suffix == ".svg"


def test_a_game_that_cannot_start_says_why_and_leaves_nothing(ann, game):
    with refused("invalid_settings"):
        starting.play_against_bots(ann, game, settings={"board_size": 4})
    with refused("invalid_settings"):
        starting.open_room(ann, game, settings={"board_size": "big"})
    with refused(match="2 seats"):
        starting.pass_and_play(ann, game, players=3)
    activity = ann.api.my_activity()
    assert (activity.rooms, activity.running) == ([], [])


def test_a_room_from_its_link_to_its_records(server, launch, ann, game, own_network):
    room = starting.open_room(ann, game, listed=True, turn_seconds=600)
    assert (room.display_name, room.session.turn_seconds) == ("Ann's room", 600)
    bobs = launch("bob")
    [match] = starting.find_invite(f"Come! {launch().invite_link(ann, room)}")
    assert (match.room.host_name, bobs.profile.servers) == ("Ann", [])
    assert match.room in ann.api.list_rooms()
    bob, _ = starting.join(bobs, match)
    assert [saved.url for saved in bobs.profile.servers] == [server.url]

    room_id, session_id = room.room_id, room.session_id
    bob.api.stand_up(session_id)
    ann.api.add_bot(session_id)
    ann.api.remove_bot(session_id, 1)
    assert not ann.api.validate(session_id).success
    bob.api.join_session(session_id)
    bob.api.set_ready(room_id, True)
    bob.api.chat(room_id, "Good luck & ünïcode")
    ann.api.configure_room(room_id, listed=False, display_name="Den")
    ann.api.configure_session(session_id, SessionOptions(turn_seconds=0))
    ann.api.hand_over(room_id, bob.me.user_id)
    room = bob.api.get_room_by_code(room.invite_code)
    assert (room.display_name, room.listed, room.host_id) == ("Den", False, bob.me.user_id)
    assert (room.members[1].ready, room.chat[-1].text) == (True, "Good luck & ünïcode")

    ann.api.start(session_id)
    assert len(ann.api.get_state(session_id, legal_moves=True).legal_moves) == 9
    for turn, cell in enumerate("03142"):
        assert (ann, bob)[turn % 2].api.send_move(session_id, Move(move=f"X{cell}")).accepted
    assert ann.api.rematch(session_id).players[0].wants_rematch
    assert len(bob.api.get_replay(session_id).steps) == 6
    assert [entry.outcome for entry in bob.api.my_history(game.id, limit=5)] == ["loss"]
    assert ann.api.my_games()[0].wins == ann.api.my_game_statistics(game.id).wins == 1
    assert ann.me.user_id in [row.user.user_id for row in ann.api.leaderboard(game.id)]
    assert bob.api.next_session(room_id).session.status == Status.WAITING
