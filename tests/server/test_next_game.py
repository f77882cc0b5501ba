from tests.server.people import Person, all_at_once, seating, start_game, win_as_crosses


def finished_game(ann, ben, **options):
    room, session_id = start_game(ann, ben, **options)
    win_as_crosses(ann, ben, session_id)
    return room, session_id


def test_a_rematch_needs_everyone_and_rotates_the_seats(ann, ben):
    room, session_id = finished_game(ann, ben, turn_seconds=600)
    rematch = f"/sessions/{session_id}/rematch"
    ann.post(rematch)
    ann.post(rematch, agree=False)
    assert ben.post(rematch)["rematch_id"] == ""
    [next_id] = set(all_at_once(lambda one: one.post(rematch)["rematch_id"], [ann] * 4))
    session = ann.room(room)["session"]
    assert (session["session_id"], session["status"], session["turn_seconds"]) == (next_id, 1, 600)
    assert seating(session) == {0: "Ben", 1: "Ann"}


def test_a_rematch_against_a_bot_starts_at_once(ann):
    session_id = ann.post("/sessions/create", game_id="tictactoe")["session_id"]
    for route in ("add_bot", "start", "leave"):
        ann.post(f"/sessions/{session_id}/{route}")
    next_id = ann.post(f"/sessions/{session_id}/rematch")["rematch_id"]
    assert seating(ann.session(next_id)) == {0: "Bot Comet", 1: "Ann"}


def test_there_is_no_rematch_with_someone_who_left(ann, ben):
    room, session_id = finished_game(ann, ben)
    ben.post(f"/rooms/{room['room_id']}/leave")
    refusal = ann.refused("POST", f"/sessions/{session_id}/rematch")
    assert refusal == (400, "The other players have left.")


def test_a_rematch_does_not_wait_for_someone_who_left_after_the_others_agreed(ann, ben, cy):
    room, session_id = start_game(ann, ben, cy, game="secrets", settings={"passes": 0})
    ann.move(session_id, "claim")
    for person in (ann, ben):
        person.post(f"/sessions/{session_id}/rematch")
    cy.post(f"/rooms/{room['room_id']}/leave")
    assert seating(ann.room(room)["session"]) == {0: "Ben", 1: "Bot Comet", 2: "Ann"}


def test_a_latecomer_gets_a_free_seat_in_the_rematch(ann, ben, cy):
    room, session_id = start_game(ann, ben, game="secrets", settings={"passes": 0})
    cy.join(room)
    ann.move(session_id, "claim")
    with cy.live(room=room) as live:
        live.until("room")
        for person in (ann, ben):
            person.post(f"/sessions/{session_id}/rematch")
    assert seating(cy.room(room)["session"]) == {0: "Ben", 1: "Ann", 2: "Cy"}


def test_back_in_the_room_a_latecomer_replaces_the_loser(server, ann, ben, cy):
    room, session_id = start_game(ann, ben, settings={"board_size": 5})
    cy.join(room)
    Person(server, "Di").join(room)
    ben.post(f"/sessions/{session_id}/leave")
    back = f"/rooms/{room['room_id']}/next_session"
    with cy.live(room=room) as live:
        live.until("room")
        sessions = all_at_once(lambda one: one.post(back)["session"], [ann, ben, cy])
    assert len({session["session_id"] for session in sessions}) == 1
    assert seating(sessions[0]) == {0: "Ann", 1: "Cy"}
    assert sessions[0]["settings"] == {"board_size": 5}


def test_going_back_to_the_room_withdraws_a_vote(ann, ben, cy):
    room, session_id = finished_game(ann, ben)
    cy.join(room)
    ann.post(f"/sessions/{session_id}/rematch")
    for person in (cy, ann):
        person.post(f"/rooms/{room['room_id']}/next_session")
    assert ben.post(f"/sessions/{session_id}/rematch")["rematch_id"] == ""
    next_id = ann.post(f"/sessions/{session_id}/rematch")["rematch_id"]
    assert ann.room(room)["session_id"] == next_id
