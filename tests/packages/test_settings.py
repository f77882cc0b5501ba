import socket

import pytest

from launcher.packages.settings import settings_problem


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


def test_references_that_double_at_each_step_are_given_up():
    parts = {str(n): {"allOf": [{"$ref": f"#/$defs/{n + 1}"}] * 2} for n in range(40)}
    schema = DIALECT | {"$defs": parts | {"40": {}}, "$ref": "#/$defs/0"}
    assert "too many steps" in settings_problem(schema, {})
