import pytest

from launcher.client.play.exports import harmless_name
from launcher.client.play.panel import PanelModel
from launcher.client.play.preferences import read_preferences
from launcher.client.storage.profile import Profile
from launcher.protocol.move_log import MoveLog
from launcher.protocol.sessions import Bank, LogLine, Result, Update
from launcher.terminal import game_page
from tests.desktop.game.test_match import player, session_of, update


def model_of(*players, clock=lambda: 0, **declared):
    session = session_of(*players).model_copy(update=declared)
    return PanelModel(session, "ann", modern=True, clock=clock)


def step(version, **fields):
    return Update(session_id="s", version=version, log=LogLine(version=version, text="x"), **fields)


def test_a_takeback_that_comes_while_the_log_is_read_still_shortens_it():
    log = MoveLog([step(0), step(3)])
    assert log.has_gap
    log.begin_reading()
    log.end_reading(None)
    assert log.has_gap
    log.begin_reading()
    log.take(Update(session_id="s", version=4, back_to=1))
    log.take(step(5))
    log.end_reading([step(version).log for version in range(4)])
    assert [line.version for line in log.lines] == [0, 1, 5] and log.is_whole


@pytest.mark.parametrize("hidden", [True, False])
def test_only_a_game_that_hides_something_has_a_curtain(hidden):
    model = model_of("Ann", "Ann", hidden_information=hidden)
    model.take_update(update(views={0: "a", 1: "b"}, turn=[0]))
    assert (model.show().panel.curtain is not None) == hidden
    model.seating.lift_curtain()
    model.take_update(step(1, views={0: "a", 1: "b"}, turn=[1]))
    assert (model.seating.curtain_is_due, model.show().game.seat) == (hidden, 0 if hidden else 1)


def test_a_secret_that_is_only_in_the_log_brings_the_curtain():
    model = model_of("Ann", "Ann", features=["describe_move"])
    model.take_update(update(views={0: "v", 1: "v"}, turn=[0]))
    assert model.show().panel.curtain is None
    line = LogLine(version=1, seat=0, own={1: "yours alone"})
    model.take_update(Update(session_id="s", version=1, views={0: "v", 1: "v"}, turn=[1], log=line))
    assert model.seating.curtain_is_due and model.show().log == []
    model.seating.drop_curtain()
    assert model.show().log == []
    model.seating.lift_curtain()
    assert [entry.text for entry in model.show().log] == ["yours alone"]


def test_only_a_running_bank_runs_on_between_pushes():
    now = [0]
    model = model_of("Ann", "Bob", clock=lambda: now[0])
    banks = {0: Bank(seconds=60, running=True), 1: Bank(seconds=90)}
    model.take_update(update(views={0: "v"}, turn=[0], clocks=banks))
    now[0] = 20
    shown = model.show()
    assert [(card.clock_seconds, card.clock_runs) for card in shown.panel.seats] == [
        (40, True),
        (90, False),
    ]
    assert shown.game.clocks["0"] == {"seconds": 40, "running": True}


def test_at_the_end_the_best_come_first():
    model = model_of("Ann", "Bob", "Cat")
    result = Result(winners=[2], scores={0: 2.5, 1: -1, 2: 7.0}, ranks={0: 2, 1: 3, 2: 1})
    model.take_update(update(views={0: "v"}, result=result))
    cards = [(card.name, card.rank, card.score) for card in model.show().panel.seats]
    assert cards == [("Cat", 1, "7"), ("Ann", 2, "2.5"), ("Bob", 3, "-1")]


def test_partners_are_listed_together_under_their_score():
    model = model_of("Ann", "Bob", "Cat", "Dan", teams=[[0, 2, 4], [1, 3, 5]])
    model.take_update(update(views={0: "v"}, scores={0: 5, 1: 1, 2: 5, 3: 2}))
    shown = model.show()
    assert shown.game.teams == [[0, 2], [1, 3]]
    assert game_page.seats(shown.panel, 60, 2).plain.splitlines() == [
        "Team 1 (5): 1 Ann (North, You)   3 Cat (South)",
        "Team 2: 2 Bob (East) 1 pts   4 Dan (West) 2 pts",
    ]


def test_an_undo_is_confirmed_only_where_it_may_cost_the_rating():
    bot, stand_in = (
        player(1, "Robo", is_bot=True),
        player(1, "Bob", is_bot=True, departure="resigned"),
    )
    assert model_of("Ann", bot).offers.before_offering("takeback") is None
    question = model_of("Ann", stand_in).offers.before_offering("takeback")
    assert (question.verb, "no longer rated" in question.consequence) == ("Undo", True)


@pytest.mark.parametrize(
    ("suggested", "name"),
    [
        ("Ann-Bob 2027.PGN", "Ann-Bob 2027.pgn"),
        ("..\\..\\Startup\\run.bat", "run.txt"),
        ("/home/ann/.bashrc", "bashrc.txt"),
        ("a.exe.txt", "a-exe.txt"),
        ("nul.pgn", "game.pgn"),
        ("-\u202e\x00\x1b", "game.txt"),
        ("棋" * 200, "棋" * 50 + ".txt"),
    ],
)
def test_a_file_name_is_made_harmless(suggested, name):
    assert harmless_name(suggested) == name


def test_preferences_that_a_new_version_refuses_give_way_to_its_defaults():
    profile = Profile()
    for key, value in {"size": 9, "hints": False, "gone": 1}.items():
        profile.remember_game_preference("g", key, value)
    schema = {"properties": {"size": {"maximum": 3, "default": 2}, "hints": {"default": True}}}
    assert read_preferences(profile, "g", schema) == {"size": 2, "hints": False}
    assert read_preferences(Profile("other"), "g", schema) == {"size": 2, "hints": True}
