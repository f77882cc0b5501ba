import logging
import sys

from launcher.desktop import logs
from launcher.system.folders import log_folder


def test_the_log_takes_windows_and_crashes_and_stays_small(monkeypatch, capsys):
    monkeypatch.setattr(logs, "MAX_LOG_BYTES", 2000)
    # Pytest's own handlers would keep the lone surrogate, which its workers cannot send.
    monkeypatch.setattr(logging.getLogger(), "handlers", [])
    with logs.logging_to_file():
        for number in range(200):
            logging.getLogger("launcher.windowing.process").info("Window %s: 你好 \ud800", number)
        sys.excepthook(ValueError, ValueError("a slip"), None)

    sizes = {path.name: path.stat().st_size for path in log_folder().iterdir()}
    assert sizes.keys() == {"launcher.log", "launcher.log.1"}
    assert max(sizes.values()) < 3000
    written = "".join(path.read_text("utf-8") for path in log_folder().iterdir())
    assert "Window 199: 你好" in written and "ValueError: a slip" in written
    printed = capsys.readouterr().err
    assert "a slip" in printed and "Window" not in printed


def test_a_log_that_cannot_be_written_stops_nothing(capsys):
    log_folder().write_text("a file in the folder's place")
    with logs.logging_to_file():
        logging.getLogger("launcher").warning("Still heard")
    assert "Still heard" in capsys.readouterr().err
