import json

from hypothesis import given
from hypothesis import strategies as st

from launcher.authoring.studio.inspector import Inspector

values = st.recursive(
    st.none() | st.booleans() | st.integers(0, 2) | st.sampled_from("ab"),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(st.sampled_from("xyz"), inner),
    max_leaves=12,
)


def rows(before, now, inspector=None):
    found = (inspector or Inspector()).rows(json.dumps(before), json.dumps(now))
    return [(row["key"], row["value"], row["change"], row["was"]) for row in found]


def test_a_drawn_card_is_one_removal_and_one_addition():
    before = {"deck": list(range(50)), "hand": [], "round": 1}
    now = {"deck": list(range(1, 50)), "hand": [0], "round": 1}
    assert rows(before, now) == [
        ("deck", "[49]", "within", ""),
        ("0", "0", "removed", ""),
        ("", "49 unchanged", "", ""),
        ("hand", "[1]", "within", ""),
        ("0", "0", "added", ""),
        ("round", "1", "", ""),
    ]


def test_unfolding_shows_the_rest_and_only_changes_hides_it():
    inspector, before, now = Inspector(), {"a": [1, 2], "b": 0}, {"a": [True, 2], "b": 0}
    inspector.unfold("state/a", True)
    changed = [("a", "[2]", "within", ""), ("0", "true", "changed", "1")]
    assert rows(before, now, inspector) == [*changed, ("1", "2", "", ""), ("b", "0", "", "")]
    inspector.only_changes = True
    assert rows(before, now, inspector) == changed


def test_what_is_not_json_or_is_absurdly_deep_is_shown_as_text():
    (row,) = Inspector().rows("X  ", "XO ")
    assert (row["value"], row["was"]) == ('"XO "', '"X  "')
    for depth in (100, 900, 5000):
        assert Inspector().rows("[" * depth + "]" * depth, "[" * depth + "1" + "]" * depth)


@given(st.dictionaries(st.sampled_from("xyz"), values), st.fixed_dictionaries({"x": values}))
def test_something_is_marked_exactly_when_something_changed(before, now):
    differs = json.dumps(before, sort_keys=True) != json.dumps(now, sort_keys=True)
    assert any(change for _, _, change, _ in rows(before, now)) == differs
