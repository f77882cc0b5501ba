import pytest
from PySide6.QtCore import QObject

from launcher.protocol.games import GameInfo, Preset
from launcher.windowing.setting_fields import fields_of
from launcher.windowing.settings_form import SettingsForm

DEFAULTS = {"hand_size": 7, "pace": 2.5, "jokers": False, "title": "x", "deck": [1], "mode": "a"}
SCHEMA = {
    "properties": {
        "hand_size": {"type": "integer", "title": "Cards", "minimum": 3, "maximum": 10},
        "mode": {"oneOf": [{"const": "a", "title": "Calm"}, {"const": "b", "title": "Wild"}]},
    }
}
GAME = GameInfo(
    id="cards",
    display_name="Cards",
    players_num=2,
    default_settings=DEFAULTS,
    settings_schema=SCHEMA,
    presets=[Preset(name="Usual", settings={}), Preset(name="Quick", settings={"hand_size": 3})],
)


@pytest.fixture
def form(qapp):
    owner = QObject()
    form = SettingsForm(owner)
    form.load(GAME, {})
    yield form


def test_inputs_come_from_the_schema_or_else_the_defaults():
    entries = [field.entry({}) for field in fields_of(GAME)]
    assert [(entry["label"], entry["kind"], entry["text"]) for entry in entries] == [
        ("Cards", "number", "7"),
        ("Mode", "choice", "Calm"),
        ("Pace", "number", "2.5"),
        ("Jokers", "switch", "false"),
        ("Title", "text", "x"),
        ("Deck", "text", "[1]"),
    ]


@pytest.mark.parametrize(
    ("key", "text", "value"),
    [
        ("hand_size", " 5 ", 5),
        ("pace", "1,5", 1.5),
        ("jokers", "true", True),
        ("title", "12", "12"),
        ("deck", "[2, 3]", [2, 3]),
        ("mode", "1", "b"),
    ],
)
def test_an_edit_keeps_the_setting_s_type(form, key, text, value):
    form.edit(key, text)
    assert form.settings == DEFAULTS | {key: value}
    assert type(form.settings[key]) is type(value)


@pytest.mark.parametrize(
    ("key", "text", "problem"),
    [
        ("hand_size", "2", "Cards must be at least 3."),
        ("hand_size", "11", "Cards must be at most 10."),
        ("hand_size", "4.5", "Cards must be a whole number."),
        ("pace", "inf", "Pace must be a number."),
        ("pace", "", "Pace must be a number."),
        ("deck", "[NaN]", "Deck must be JSON, such as [1, 2]."),
    ],
)
def test_a_bad_edit_says_why_and_changes_nothing(form, key, text, problem):
    form.edit(key, text)
    assert (form.shown["problem"], form.settings) == (problem, DEFAULTS)


def test_a_preset_replaces_earlier_edits_and_is_recognised(form):
    form.edit("jokers", "true")
    assert form.shown["preset"] == -1
    form.choosePreset(1)
    assert (form.shown["preset"], form.settings) == (1, DEFAULTS | {"hand_size": 3})


def test_settings_that_the_game_no_longer_has_are_not_restored(form):
    form.restore({"hand_size": 4, "retired": True})
    assert form.settings == DEFAULTS


@pytest.mark.parametrize(
    "properties",
    [[], {"pace": True}, {"pace": {"type": ["number"], "enum": 3, "minimum": "a", "oneOf": [1]}}],
)
def test_a_malformed_schema_falls_back_to_the_defaults(properties):
    game = GAME.model_copy(update={"settings_schema": {"properties": properties}})
    kinds = {field.key: field.entry({})["kind"] for field in fields_of(game)}
    assert (kinds.keys(), kinds["pace"]) == (DEFAULTS.keys(), "number")


def test_a_wide_range_gets_larger_steps():
    schema = {"properties": {"hand_size": {"minimum": 500, "maximum": 10_000}}}
    assert fields_of(GAME)[0].step == 1
    assert fields_of(GAME.model_copy(update={"settings_schema": schema}))[0].step == 100
