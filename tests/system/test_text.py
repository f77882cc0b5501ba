import pytest

from launcher.system.text import printable, tidy_line


def test_printing_drops_what_steers_a_terminal_but_keeps_words_apart():
    assert printable("a\x1b[2J\tb\xa0c\u3000d\u202e\r\n") == "a[2J b c d\n"


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        (" Zoe\u0308\n\x00 \u202eK ", "Zoë K"),
        ("👩\u200d🚀", "👩\u200d🚀"),
        ("\u200b \u200d\ud800", ""),
    ],
)
def test_a_name_is_one_visible_line(typed, kept):
    assert tidy_line(typed) == kept
