"""The tour's visit to the inbox, and to a game of days."""

from launcher.protocol.sessions import SessionOptions
from tests.support.journey_steps import game_of_days


def inbox_tour(ann, guests, chat):
    mine, (first, second, third) = ann.models.server_list.connection, guests
    game_of_days(mine, second, 14)
    room_id = game_of_days(mine, third, 2).room_id
    third.api.chat(room_id, chat)
    for guest in (first, second):
        guest.api.add_friend(mine.me.user_id)
    mine.api.add_friend(first.me.user_id)
    first.api.challenge(mine.me.user_id, "chess", SessionOptions(days_per_turn=3))
    ann.click("nav-inbox")
    ann.wait_for("inbox-challenge")
    yield "inbox", None
    ann.click("nextWaitingGame")
    ann.wait(lambda: ann.table().shows("nextGame"), "the game of days")
    table = ann.table()
    table.resize(640, 480)
    table.click("seatStrip")
    table.point_in("addFriend0")
    yield "game of days", table
    table.close()
    ann.click("nav-catalog")
    ann.wait_for("nextWaitingGame")
    yield "continue with days", None
