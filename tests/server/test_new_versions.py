"""Quick match and rematches ask the rules, and the version of them that is current."""

from contextlib import ExitStack

from tests.server.people import Person, start_game
from tests.support.made_games import game_files, write_files

FOUR_OR_SIX = """
def validate_settings(settings, seats):
    if len(seats) not in (4, 6):
        raise InvalidSettings("Four or six.")
"""
ONE_MOVE = "def apply_move(state, seat, move, rng): return GameOver(state, [seat])"


def test_of_five_who_queue_for_a_game_of_four_or_six_four_play(own_server, tmp_path):
    game = write_files(tmp_path / "made", game_files(FOUR_OR_SIX, players_num=6, min_players=2))
    server = own_server([game], gather_seconds=3)
    people = [Person(server) for _ in range(5)]
    with ExitStack() as stack:
        lives = [stack.enter_context(person.live()) for person in people]
        for live in lives:
            live.send("join_queue", game_id="made")
            assert live.until("queue")["needed"] == 4
        [session_id] = {live.until("match_found")["session_id"] for live in lives[:4]}
        lives[4].until("queue", lambda status: status["waiting"] == 1)
    assert len(people[0].session(session_id)["players"]) == 4


def test_a_rematch_asks_before_it_drops_settings_that_are_no_longer_allowed(own_server, tmp_path):
    def version(largest):
        schema = {"properties": {"size": {"maximum": largest}}}
        defaults = {"size": 3, "colour": "red"}
        config = {"players_num": 2, "default_settings": defaults, "settings_schema": schema}
        return write_files(tmp_path / "made", game_files(ONE_MOVE, **config))

    server = own_server([version(9)])
    ann, ben = Person(server), Person(server)
    _, session_id = start_game(ann, ben, game="made", settings={"size": 9, "colour": "blue"})
    ann.move(session_id, "win")
    server.stop()
    version(5)
    server.start()

    def both_agree():
        return [one.post(f"/sessions/{session_id}/rematch") for one in (ann, ben)][-1]

    asked = both_agree()
    assert asked["rematch_question"].endswith("Play again with size set to 3?")
    assert not asked["rematch_id"] and not any(each["wants_rematch"] for each in asked["players"])
    assert ann.session(both_agree()["rematch_id"])["settings"] == {"size": 3, "colour": "blue"}
