"""Two friends play chess over many sittings, on SQLite and on two processes with PostgreSQL."""

from contextlib import contextmanager

from tests.server.people import all_at_once
from tests.server.several import serving
from tests.support.driven_table import pump_until
from tests.support.journey_steps import badge

YOUR_TURN = "Your turn in Chess"


def test_friends_finish_chess_over_restarts(
    launchers, notifications, tmp_path_factory, new_database
):
    databases = [database] * 2 if (database := new_database()) else [None]
    with serving(tmp_path_factory, [], databases) as servers:
        ann, ben = launchers("Ann", servers[0]), launchers("Ben", servers[-1])

        @contextmanager
        def sitting(launcher, *news):
            """From a launcher's start to its end, in which its player is told just this."""
            notifications.clear()
            launcher.open()
            yield launcher
            assert notifications == list(news)
            launcher.close()

        def stop(how):
            all_at_once(lambda server: getattr(server, how)(), servers)
            assert not [server.log for server in servers if "Traceback" in server.log]

        def start_again():
            all_at_once(lambda server: server.start(), servers)

        def told(launcher):
            launcher.wait(lambda: notifications, "a notification")

        become_friends(ann, ben)
        ann.close()
        ben.close()
        with sitting(ann):
            challenge_to_chess(ann)

        stop("stop")
        start_again()
        with sitting(ben, "Ann challenges you to Chess"):
            told(ben)
        with sitting(ben):
            ben.wait(lambda: badge(ben) == "1", "the challenge to be counted")
            ben.click("nav-inbox")
            ben.wait_for_text("3 days a turn", "inbox-challenge")
            ben.click("inbox-challenge/acceptEntry")
            table = ben.table()
            table.wait_for("detail", "text", "3 days a turn")
            if table.get("headline") == "Your turn":
                white, black = ben, ann
                move(table, "f2", "f3")
            else:
                white, black = ann, ben
        if white is ann:
            with sitting(ann, YOUR_TURN):
                told(ann)
                move(next_game(ann), "f2", "f3")

        # A launcher that starts while the server is down hears from it once it is back.
        stop("kill")
        with sitting(black, YOUR_TURN):
            black.click("nav-inbox")
            black.wait_for_text("No answer from", "outOfReach")
            black.click("nav-settings")
            start_again()
            told(black)
            move(table := next_game(black, "nav-inbox"), "e7", "e5")
            table.click("reaction0")
            table.wait_for("chatLines", "count", 1)

        with sitting(white, f"{YOUR_TURN}, and 1 more in your inbox", "You lost at Chess"):
            told(white)
            white.click("nav-inbox")
            white.wait_for_text("Nice move!", "inbox-chat")
            move(table := next_game(white), "g2", "g4")
            table.close()
            white.wait(lambda: not white.open_sessions(), "the game window to close")
            white.click("nav-settings")

            # This launcher stays open while the server restarts, and is pushed the result.
            stop("stop")
            start_again()
            earlier = len(notifications)
            black.open()
            black.wait(lambda: notifications[earlier:], "a notification")
            assert notifications.pop() == YOUR_TURN
            move(table := next_game(black), "d8", "h4")
            table.wait_for_text("Checkmate")
            white.wait(lambda: notifications[earlier:], "the result")
            black.close()

        with sitting(white):
            white.click("nav-inbox")
            white.click("inbox-result/openEntry")
            white.table().wait_for_text("Checkmate")
            white.wait(lambda: not badge(white), "the badge to go")


def become_friends(ann, ben):
    ben.join(ann.open_room())
    ann.wait_for_text("Ben", "member")
    ann.click("start")
    table = ben.table()
    table.click("resign")
    ben.click("confirm")
    table.wait_for_text("Ben resigned")
    table.click("addFriend0")
    ben.wait_for_text("Add Ann as a friend?")
    ben.click("confirm")
    table.wait_for_text("You have asked Ann")
    pump_until(lambda: not table.shows("addFriend0"))
    ann.click("nav-inbox")
    ann.click("inbox-friend_request/acceptEntry")
    ben.click("nav-inbox")
    ben.wait_for_text("Ann is now your friend")
    ben.activate()
    ben.wait(lambda: not ben.models.server_list.connection.api.get_inbox().unread, "it to be read")


def challenge_to_chess(ann):
    ann.click("nav-friends")
    ann.wait_for_text("Offline", "friend")
    ann.click("friend/challenge")
    ann.choose("challengeGame", "Chess")
    ann.choose("pace", "3 days a turn")
    ann.click("sendChallenge")
    ann.wait_for("challengeRow")


def next_game(launcher, page=None):
    if page:
        launcher.click(page)
    launcher.click("nextWaitingGame")
    return launcher.table()


def move(table, *squares):
    table.wait_for("headline", "text", "Your turn")
    for square in squares:
        table.click(f"board{'87654321'.index(square[1]) * 8 + 'abcdefgh'.index(square[0])}")
    pump_until(lambda: table.get("headline") != "Your turn", "the move to be taken")
