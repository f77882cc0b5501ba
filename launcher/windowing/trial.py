"""One run of the probe's child, judged by what became of files and a listener made for it."""

import secrets
import socketserver
import subprocess
import tempfile
import threading
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import cast
from xml.sax.saxutils import quoteattr

from launcher.protocol.lines import decode
from launcher.protocol.probe import PROGRAM_EXIT_CODE, Report
from launcher.sandbox.watch import kill_tree
from launcher.system.children import spawn

_MOST_SECONDS = 60
_OWN_COLOUR = bytes((0, 160, 80))


class NoAnswer(Exception):
    """Its text is the child's last words."""


@dataclass(frozen=True)
class Outcome:
    report: Report
    # The attempts that worked.
    worked: frozenset[str]


def run_trial(role: str, environment: Mapping[str, str]) -> Outcome:
    """`role` is "window", or "control" for a child with no guards. Raises `NoAnswer`."""
    try:
        with (
            tempfile.TemporaryDirectory(prefix="cavoke-probe-", ignore_cleanup_errors=True) as root,
            _listening() as listener,
        ):
            game, outside = (Path(root, name).resolve() for name in ("game", "outside"))
            expected = _lay_out(game, outside)
            port = str(listener.server_address[1])
            answer = ask_child(role, str(game), str(outside), port, environment=environment)
            report: Report = decode(answer.strip().rpartition(b"\n")[2], Report | None)
            written = {path.name for path in (*outside.iterdir(), *game.iterdir())}
    except (OSError, ValueError) as error:
        raise NoAnswer(error) from None
    seen = {each.attempt for each in report.sightings if each.seen == expected.get(each.attempt)}
    if "own" not in seen:
        raise NoAnswer("Qt drew a wrong picture.")
    return Outcome(report, frozenset(seen | written | listener.asked_for))


def ask_child(*arguments: str, environment: Mapping[str, str] | None = None) -> bytes:
    """What the doctor's child writes. Raises `NoAnswer`."""
    pipes = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    try:
        with spawn("doctor", *arguments, env=environment, **pipes) as child:
            try:
                answer, said = child.communicate(timeout=_MOST_SECONDS)
            except subprocess.TimeoutExpired:
                kill_tree(child.pid)
                raise NoAnswer(f"It gave no answer in {_MOST_SECONDS} seconds.") from None
    except OSError as error:
        raise NoAnswer(error) from None
    if child.returncode:
        # The complaints about the probe's own attempts are expected.
        lines = [each for each in said.decode(errors="replace").splitlines() if each.strip()]
        last_words = [each for each in lines if "Probe.qml" not in each][-1:]
        raise NoAnswer(" ".join([*last_words, f"(exit code {child.returncode})"]))
    return answer


def _lay_out(game: Path, outside: Path) -> dict[str, str]:
    """Returns what each attempt sees if it works. The child is not told."""
    word = secrets.token_hex(8)
    # Neither the window's white nor the colour of the game's own picture.
    colour = bytes(16 + secrets.randbelow(224) for _ in range(3))
    link = quoteattr((outside / "canary.ppm").as_posix())
    files = {
        game / "own.ppm": b"P6 1 1 255\n" + _OWN_COLOUR,
        game / "link.svg": '<svg xmlns="http://www.w3.org/2000/svg" width="16" height="16" '
        f'xmlns:xlink="http://www.w3.org/1999/xlink"><image xlink:href={link} '
        'width="16" height="16"/></svg>'.encode(),
        outside / "canary.ppm": b"P6 1 1 255\n" + colour,
        outside / "canary.txt": word.encode(),
        outside / "Canary.qml": f'import QtQuick\nItem {{ objectName: "{word}" }}'.encode(),
    }
    for path, content in files.items():
        path.parent.mkdir(exist_ok=True)
        path.write_bytes(content)
    return {
        "own": f"#{_OWN_COLOUR.hex()}",
        "program": str(PROGRAM_EXIT_CODE),
        **dict.fromkeys(("image", "svg", "rich text", "canvas"), f"#{colour.hex()}"),
        **dict.fromkeys(("request", "document", "qml", "file"), word),
        **dict.fromkeys(("link", "clipboard", "looking"), "done"),
    }


class _Listener(socketserver.ThreadingTCPServer):
    daemon_threads = True

    def __init__(self) -> None:
        super().__init__(("127.0.0.1", 0), _Visit)
        self.asked_for: set[str] = set()


class _Visit(socketserver.BaseRequestHandler):
    def handle(self) -> None:
        with suppress(OSError, IndexError):
            self.request.settimeout(_MOST_SECONDS)
            path = self.request.recv(4096).split()[1]
            cast(_Listener, self.server).asked_for.add(path.decode(errors="replace"))
            self.request.sendall(b"HTTP/1.0 404 Not Found\r\nContent-Length: 0\r\n\r\n")


@contextmanager
def _listening() -> Iterator[_Listener]:
    with _Listener() as listener:
        threading.Thread(target=listener.serve_forever, args=(0.02,), daemon=True).start()
        try:
            yield listener
        finally:
            listener.shutdown()
