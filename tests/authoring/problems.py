"""Comparing what check found with what was planted."""


def assert_named(problems, *expected):
    """Each is the start of the printed problem, its code, and words from the message or the fix."""
    printed = [str(problem) for problem in problems]
    assert len(printed) == len(expected), printed
    for place, code, words in expected:
        assert any(
            text.startswith(place) and f"[{code}]" in text and words in text for text in printed
        ), (place, code, words, printed)
    assert all(problem.fix for problem in problems)
