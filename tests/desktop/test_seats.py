from launcher.desktop.room_view import MOST_SEATS, seat_entries, seat_names
from launcher.protocol.sessions import Player, Session, Status
from launcher.protocol.users import User


def test_repeated_and_missing_roles_are_numbered():
    assert seat_names(["King", "Pawn", "Pawn"], 4) == ["King", "Pawn 1", "Pawn 2", "Player"]
    assert len(seat_names([], 10**9)) == MOST_SEATS


def test_a_large_table_offers_one_free_seat_of_each_role():
    ann = Player(player_id=5, user=User(user_id="ann", display_name="Ann"))
    session = Session(
        session_id="s", game_id="g", host_id="ann", status=Status.WAITING, players=[ann]
    )
    entries = seat_entries(session, seat_names(["Caller"] + ["Player"] * 19, 20), "ann")
    assert [(each["role"], each["mine"]) for each in entries] == [
        ("Caller", False),
        ("Player 1", False),
        ("Player 5", True),
    ]
