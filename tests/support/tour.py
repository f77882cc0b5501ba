"""A walk through every screen of the launcher, among people whose names are hard to fit."""

from contextlib import ExitStack, closing

from PySide6.QtCore import Qt

from launcher.client.play import starting
from launcher.protocol.sessions import Move
from tests.support.clients import connect_as
from tests.support.evening_tour import lobby_tour, tournament_tour
from tests.support.friends_tour import friends_tour, no_friends_tour
from tests.support.inbox_tour import inbox_tour

OWN_NAME = "Александра Константинопольская-Задунайск"
GUESTS = ["欧阳诸葛司马上官皇甫令狐慕容长孙宇文司徒" * 2, "🎲👩‍👩‍👧‍👦🃏 %2 <b>", "W" * 40]
CHAT = "Привет! 你好 🎉 " + "w" * 60


def tour(ann, server):
    """Yields each screen's name once it is complete, with its game window or else None."""
    with ExitStack() as stack:
        guests = [stack.enter_context(closing(connect_as(name, server.url))) for name in GUESTS]
        yield from _browse(ann, guests[2])
        yield from _play(ann, guests)
        yield from tournament_tour(ann, guests)
        yield from _look_back(ann)
        yield from inbox_tour(ann, guests, CHAT)
        yield from friends_tour(ann, guests)


def _browse(ann, stranger):
    ann.wait_for("play-tictactoe")
    yield "catalog", None
    ann.fill("search", "zzz")
    yield "no match", None
    ann.fill("search", "")
    ann.click("game-lastcard")
    yield "game page", None
    ann.click("quick")
    ann.wait_for("acceptBots")
    yield "quick match", None
    ann.click("cancelQuickMatch")

    starting.open_room(stranger, stranger.api.get_game("tictactoe"), listed=True)
    ann.click("nav-join")
    ann.fill("invite", "12")
    ann.click("findRoom")
    ann.wait_for("joinProblem")
    ann.wait_for("listedRoom")
    yield "join", None
    yield from lobby_tour(ann, stranger)
    ann.click("nav-servers")
    ann.fill("serverAddress", "? ?")
    ann.click("addServer")
    ann.wait_for("addProblem")
    yield "servers", None
    yield from no_friends_tour(ann)
    ann.click("nav-profile")
    ann.wait(lambda: not ann.models.history.shown["loading"], "the history")
    yield "new profile", None
    ann.models.introduction.show(name=OWN_NAME, asking=True)
    ann.wait(ann.wait_for("firstName").hasActiveFocus, "the name to have the keyboard")
    yield "first name", None
    ann.press(Qt.Key_Escape)


def _play(ann, guests):
    ann.click("nav-catalog")
    code = ann.open_room()
    yield "empty room", None
    for guest in guests:
        room = guest.api.join_room(code)
    guests[1].api.chat(room.room_id, CHAT)
    ann.wait_for_text(CHAT)
    yield "full room", None
    ann.click("start")
    table = ann.table()
    table.resize(800, 600)
    table.point_in("cell0")
    yield "own turn", table
    table.click("resign")
    ann.wait(ann.wait_for("confirm").isEnabled, "the question to take an answer")
    yield "question", None
    ann.click("decline")
    table.click("openHowToPlay")
    table.point_in("howToPlay")
    yield "how to play", table
    table.click("closeHowToPlay")
    ann.click("nav-catalog")
    ann.wait_for("resume")
    yield "continue", None

    for ours, theirs in ((0, 3), (1, 4), (8, 5)):
        ann.wait(lambda: table.get("board", "offeredSeat") == 0, "our turn")
        table.click(f"cell{ours}")
        table.wait_for(f"cell{ours}", "content", "X")
        if not ours:
            yield "their turn", table
        guests[0].api.send_move(table.session_id, Move(move=f"O{theirs}"))
        table.wait_for(f"cell{theirs}", "content", "O")
    guests[0].api.rematch(table.session_id)
    table.wait_for("rematchNote", "visible", True)
    yield "game over", table
    ann.click("nav-room")
    ann.wait_for("nextGame")
    yield "room after a game", None
    table.close()
    ann.wait(lambda: not ann.open_sessions(), "the game window to close")


def _look_back(ann):
    ann.click("nav-catalog")
    ann.click("game-tictactoe")
    ann.wait_for("leader")
    yield "standings", None
    ann.click("nav-profile")
    ann.wait_for("historyEntry")
    yield "profile", None
    ann.click("register")
    ann.wait(ann.wait_for("accountName").hasActiveFocus, "the first box to have the keyboard")
    yield "password", None
    ann.press(Qt.Key_Escape)
    ann.click("unfold")
    ann.wait_for("gameDetails")
    yield "a game's details", None
    ann.click("headToHead")
    ann.wait(lambda: ann.models.history.shown["person"] == 0, "the head-to-head")
    ann.click("unfold")
    yield "history", None
    ann.click("replay")
    replay = ann.table()
    replay.resize(800, 600)
    replay.click("replayNext")
    replay.wait_for("cell0", "content", "X")
    yield "replay", replay
    ann.click("nav-settings")
    ann.wait(lambda: ann.models.storage.shown["cacheBytes"] > 0, "the cache's size")
    yield "settings", None


def declared_tour(ann, server):
    """Like `tour`, through what only a game that declares everything has. See tally_game.py."""
    ann.click("game-tally")
    ann.click("playerCount/more")
    yield "game page with teams", None
    ann.click("room")
    code = ann.room_code()
    with closing(connect_as(GUESTS[2], server.url)) as guest:
        session_id = guest.api.join_room(code).session_id
        ann.wait_for_text(GUESTS[2], "seat-1")
        yield "room with teams", None
        ann.click("start")
        table = ann.table()
        table.resize(640, 480)
        table.click("add2")
        table.wait_for("seatScore0", "text", "2")
        guest.api.send_move(session_id, Move(move="2"))
        table.wait_for("seatScore1", "text", "2")
        yield "clocks and the log", table
        guest.api.offer(session_id, "takeback")
        table.point_in("acceptOffer")
        yield "offer", table
        guest.api.leave_session(session_id)
        table.point_in("save")
        yield "saving", table
        table.close()
        ann.wait(lambda: not ann.open_sessions(), "the game window to close")
        ann.click("tableDisplay")
        display = ann.table()
        display.point_in("next_game")
        yield "table display", display
        display.click("next_game")
        display.point_in("displayLobby")
        yield "table display between games", display
