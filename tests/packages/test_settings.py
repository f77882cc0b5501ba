import asyncio
import json
import socket

import pytest

from launcher.authoring import Match
from launcher.packages import limits
from launcher.packages.reader import read_package
from launcher.packages.settings import settings_problem, settings_problem_async
from launcher.packages.whole_numbers import with_whole_numbers
from tests.support.made_games import game_files, write_files


def test_a_problem_is_named_by_its_title():
    schema = {"properties": {"n": {"$ref": "#/$defs/n"}}, "$defs": {"n": {"title": "Size"}}}
    schema["$defs"]["n"]["enum"] = [3, 5]
    assert settings_problem(schema, {"n": 3}) is None
    assert settings_problem(schema, {"n": 4}) == "Size: 4 is not one of [3, 5]"


def test_a_reference_is_never_fetched():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        schema = {"$ref": f"http://127.0.0.1:{listener.getsockname()[1]}/schema"}
        assert "leads nowhere" in settings_problem(schema, {})
        listener.setblocking(False)
        with pytest.raises(BlockingIOError):
            listener.accept()


DIALECT = {"$schema": "https://json-schema.org/draft/2020-12/schema"}


def test_a_pattern_that_would_backtrack_for_years_is_answered():
    schema = {"properties": {"word": DIALECT | {"pattern": "^(a+)+$"}}}
    assert settings_problem(schema, {"word": "aaa"}) is None
    assert "does not match" in settings_problem(schema, {"word": "a" * 60 + "!"})


INVOLVED = {
    "properties": {"word": {"title": "Word", "pattern": r"^(?!x)(.)\1"}},
    "patternProperties": {"^seat": {"type": "integer"}},
    "additionalProperties": False,
}
LONG_LIST = {"properties": {"words": {"items": {"type": "string"}}}}


@pytest.mark.parametrize(
    ("schema", "settings", "problem"),
    [
        (INVOLVED, {"word": "ллама", "seat1": 1}, None),
        (INVOLVED, {"seat1": "a"}, "seat1: 'a' is not of type 'integer'"),
        (
            {"properties": {"word": {"pattern": "^(?!x)"}}},
            {"word": "xx"},
            "word: 'xx' does not match '^(?!x)'",
        ),
        (LONG_LIST, {"words": ["a"] * 11_000}, None),
    ],
)
def test_what_the_quick_check_gives_up_is_still_answered(schema, settings, problem):
    assert asyncio.run(settings_problem_async(schema, settings)) == problem


DOUBLING = {str(n): {"allOf": [{"$ref": f"#/$defs/{n + 1}"}] * 2} for n in range(40)} | {"40": {}}


@pytest.mark.parametrize(
    "schema",
    [
        DIALECT | {"$defs": DOUBLING, "$ref": "#/$defs/0"},
        {"patternProperties": {"^(a+)+$": {}}},
    ],
)
def test_a_check_that_would_take_years_is_stopped(schema, monkeypatch):
    monkeypatch.setattr(limits, "MAX_SCHEMA_SECONDS", 0.1)
    assert "takes too long" in settings_problem(schema, {"a" * 60 + "!": 1})


@pytest.mark.parametrize(
    ("described", "default", "given", "expected"),
    [
        ({"type": "integer"}, None, 4.0, "4"),
        ({"type": ["integer", "null"]}, None, 1e2, "100"),
        ({"enum": [3, 4]}, None, 4.0, "4"),
        ({"$ref": "#/$defs/size"}, None, 4.0, "4"),
        ({"anyOf": [{"const": "auto"}, {"$ref": "#/$defs/size"}]}, None, 4.0, "4"),
        ({"items": {"properties": {"w": {"type": "integer"}}}}, None, [{"w": 2.0}], '[{"w": 2}]'),
        ({"prefixItems": [{"type": "number"}], "items": {"const": 1}}, None, [1.0] * 2, "[1.0, 1]"),
        ({"additionalProperties": {"type": "integer"}}, None, {"a": 2.0}, '{"a": 2}'),
        ({}, 3, 4.0, "4"),
        ({}, 3, 4.5, "4.5"),
        ({}, 0.5, 4.0, "4.0"),
        ({"type": "number"}, 3, 4.0, "4.0"),
        ({"$ref": "#/properties/rows"}, None, 4.0, "4.0"),
    ],
)
def test_a_whole_number_is_an_integer_where_one_is_meant(described, default, given, expected):
    schema = {"properties": {"rows": described}, "$defs": {"size": {"type": "integer"}}}
    settings = with_whole_numbers(schema, {"rows": given}, {"rows": default})
    assert json.dumps(settings["rows"]) == expected


def test_rules_get_integers_from_defaults_presets_and_choices(tmp_path):
    files = game_files(
        "def init_state(settings, seats, rng): return list(range(settings['rows']))",
        default_settings={"rows": 2.0},
        settings_schema={"properties": {"rows": {"type": "integer"}}},
        presets=[{"name": "Big", "settings": {"rows": 9.0}}],
    )
    game = write_files(tmp_path / "game", files)
    assert repr(read_package(game).info.presets[0].settings) == "{'rows': 9}"
    assert Match(game).state == [0, 1]
    assert Match(game, settings={"rows": 3.0}).state == [0, 1, 2]
