from launcher.protocol.sessions import Move, SessionOptions


def test_two_people_play_to_mate_and_save_the_game(arrive):
    ann, bob = arrive("Ann"), arrive("Bob")
    session_id = ann.open_room("chess", bob).session_id
    ann.api.start(session_id, SessionOptions(settings={"fen": "7k/P7/6K1/8/8/8/8/8 b - - 0 40"}))
    game = ann.open(session_id)
    table = game.table
    table.wait_for("clock1", "running", True)
    bob.api.send_move(session_id, Move(move="Kg8"))
    table.wait_for("clock0", "running", True)
    for name in ("board8", "board0", "promotion1"):
        table.click(name)
    assert game.wait_for_result().reason == "Checkmate"
    table.wait_for_text("You win!")
    game.wait_for_sound("win.wav")
    assert [line.text for line in bob.api.get_log(session_id)] == ["Kg8", "a8=R#"]
    saved = bob.api.get_export(session_id).text
    assert '[White "Ann"]' in saved and '[TimeControl "600+5"]' in saved
    assert saved.endswith("40... Kg8 41. a8=R# {Checkmate} 1-0\n")
