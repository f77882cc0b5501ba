"""The parts of the tour that show a server's lobby and a room's tournament."""


def lobby_tour(ann, stranger):
    stranger.feed.join_queue("chess")
    ann.click("nav-catalog")
    ann.wait_for("lobby-queue")
    ann.wait_for("game-chess/lobbyMarks")
    yield "lobby", None
    ann.click("game-chess")
    ann.wait_for("gameLobby")
    yield "a game's lobby", None
    stranger.feed.leave_queue()


def tournament_tour(ann, guests):
    """In Ann's room. Only her three guests play, so that no window opens."""
    room_id = ann.models.room.shown["roomId"]
    for guest in guests:
        guest.feed.watch_room(room_id)
    ann.click("newTournament")
    ann.wait(lambda: ann.models.room.shown["tournamentSetup"].shown["playerCount"] == 4, "all")
    ann.click("plays")
    yield "tournament set-up", None
    ann.click("startTournament")
    ann.wait_for("watchTable")
    yield "bracket", None
    tournament = guests[0].api.get_room(room_id).tournament
    loser, *others = sorted(guests, key=lambda guest: not tournament.session_of(guest.me.user_id))
    loser.api.leave_session(tournament.session_of(loser.me.user_id))
    ann.wait_for("countdown")
    yield "break", None
    others[0].api.leave_tournament(room_id)
    ann.wait_for("hideResults")
    yield "tournament won", None
    ann.click("hideResults")
    ann.wait_for("showResults")
    yield "tally", None
