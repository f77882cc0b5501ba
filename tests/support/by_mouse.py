"""A player who has only the screen and the mouse. Things are found by their light colours."""

import os
import subprocess
from contextlib import contextmanager
from pathlib import Path
from unittest import mock

import psutil

from launcher.client.storage.profile import Profile
from tests.support.children import children_of
from tests.support.waiting import wait_for

_BUTTON, _TILE, _WINNING_TILE = "#f6b632", "#fffaf0", "#ffefc4"
_DANGER = "#bb3226"
_INKS = {"X": "#db4f33", "O": "#1f78a0"}
TIC_TAC_TOE = "Tic-tac-toe – Cavoke"


@contextmanager
def launcher_on(desktop, command, environment):
    """Yields its window, and then closes it. All its processes must end, and without complaint."""
    with mock.patch.dict(os.environ, CAVOKE_HOME=environment["CAVOKE_HOME"]):
        Profile().set_preferences(theme="light")
    with subprocess.Popen(
        command, env=environment | desktop.environment, stderr=subprocess.PIPE
    ) as process:
        try:
            window = desktop.window("Cavoke")
            yield window
            children = children_of(process.pid, "--child")
            window.close()
            complaints = process.communicate(timeout=60)[1].decode(errors="replace")
            assert process.returncode == 0 and "Traceback" not in complaints, complaints
            left = psutil.wait_procs(children, 60)[1]
            # Unlike `wait_procs`, `is_running` is not misled by an id that has been used again.
            left = [each.cmdline() for each in left if each.is_running()]
            assert not left, f"These outlived the launcher: {left}"
        except AssertionError as error:
            picture = Path(environment["CAVOKE_HOME"], "screen.png")
            desktop.picture().save(os.environ.get("CAVOKE_TEST_SCREENSHOT", picture))
            error.add_note(f"The screen is in {picture}, or where CAVOKE_TEST_SCREENSHOT says.")
            raise
        finally:
            process.kill()


def scrolled_to_the_end(launcher, down):
    """The places of the yellow buttons, once the wheel moves the catalog no further."""
    seen = []

    def has_stopped():
        launcher.scroll(down)
        seen.append(launcher.patches(_BUTTON))
        # A launcher that is still starting does not move either.
        return len(seen[-1]) > 2 and seen[-5:] == [seen[-1]] * 5 and has_moved()

    def has_moved():
        return len({tuple(each) for each in seen if len(each) > 2}) > 1

    wait_for(has_stopped, "the end of the catalog", 90)
    return seen[-1]


def row_of(place, places):
    return sorted(each for each in places if abs(each[1] - place[1]) < 10)


def wait_for_last_row(launcher, count):
    """Scrolls down the catalog until it ends with so many games in a row."""

    def last_row():
        launcher.scroll(down=True)
        found = launcher.patches(_BUTTON)
        return found and row_of(found[-1], found)

    steady(last_row, count, "games in the last row")


def confirming_buttons(window):
    """A dialog dims the others. Its own is red where it warns."""
    return window.patches(_BUTTON) + window.patches(_DANGER)


def steady(look, count, what):
    seen = [None]

    def is_steady():
        seen.append(look())
        return len(seen[-1]) == count and seen[-3:] == [seen[-1]] * 3

    try:
        wait_for(is_steady, f"{count} {what}", 90)
    except AssertionError as error:
        raise AssertionError(f"{error}. There were {seen[-1]}.") from None
    return seen[-1]


class Board:
    """Tic-tac-toe, as the screen shows it."""

    def __init__(self, window):
        self.window = window
        # The inside of a nought is a smaller patch.
        tiles = steady(lambda: window.patches(_TILE, window.box[3] // 7), 9, "tiles")
        self._reach = (tiles[1][0] - tiles[0][0]) // 3
        self._tiles = tiles

    def read(self):
        """Nine marks or spaces, and whether the game is over."""
        picture, reach, marks, is_won = self.window.picture(), self._reach, "", False
        for x, y in self._tiles:
            tile = picture.crop((x - reach, y - reach, x + reach, y + reach))
            counts = tile.getcolors(tile.width * tile.height)
            colours = {f"#{bytes(rgb).hex()}" for count, rgb in counts if count > 99}
            marks += next((mark for mark, ink in _INKS.items() if ink in colours), " ")
            is_won |= _WINNING_TILE in colours
        return marks, is_won or " " not in marks

    def move(self):
        """Clicks the first free square, and waits for the computer's answer or the end."""
        before, _ = self.read()
        square = before.index(" ")

        def is_answered():
            marks, is_over = self.read()
            if marks == before:
                # The window may have drawn the last move before it was given the turn.
                self.window.click(self._tiles[square])
            return is_over or (marks[square] == "X" and marks.count("O") > before.count("O"))

        wait_for(is_answered, f"the answer to square {square} of {before!r}", 60)
        return self.read()


def play_with_a_restart(desktop, command, environment):
    """Clicks Play, makes a move, starts the launcher again, and clicks the game to its end."""
    with launcher_on(desktop, command, environment) as launcher:
        launcher.click(scrolled_to_the_end(launcher, down=True)[-1])
        marks, _ = Board(desktop.window(TIC_TAC_TOE)).move()
        assert marks[0] == "X" and sorted(marks.replace(" ", "")) == ["O", "X"], marks
    with launcher_on(desktop, command, environment) as launcher:
        # Resume is the only button in the top row.
        def resume():
            found = launcher.patches(_BUTTON)
            return found[:1] if len(found) > 1 and found[0][1] < found[1][1] else []

        launcher.click(*steady(resume, 1, "Resume"))
        board = Board(desktop.window(TIC_TAC_TOE))
        wait_for(lambda: board.read() == (marks, False), "the game as it was left")
        # A line is drawn a moment after the move that wins, so a click may come too late.
        while not board.move()[1]:
            pass
