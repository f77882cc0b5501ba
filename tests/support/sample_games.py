"""Two small games to test with.

`race` is in the original Cavoke's style, declares no features, and has 3 seats of which any 2 will
do. The lowest seat starts. Moves are "1" and "2", added to a count; whoever reaches the setting
`goal` (10) wins. Another number, or a move out of turn, leaves the state unchanged; a move that is
no number makes the logic exit with an error. A view is the JSON of
`{count, goal, turn, you, cheer, luck}`, the last two random at each step. Its client is 400 × 300,
with the buttons "add1" at (100, 225) and "add2" at (300, 225), and the texts "count" and "status".

`secrets` has Python rules for 2 to 4 players, with turn and legal_moves but no public view. The
lowest seat starts. The one legal move is "pass" until the setting `passes` (4) is used up, and then
"claim", which wins. "crash" makes the rules raise an error that quotes every secret. A view is the
JSON of `{secret, passes_left, moves}`, with a secret like "secret-<seat>-<12 hex digits>". A click
anywhere on its client ("play") makes the legal move; the text "secret" shows the secret.
"""

import json
import shutil
import subprocess
import sys
import threading
import zipfile
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

_GAMES = Path(__file__).parent.parent / "fixtures" / "games"
RACE_SOURCE = _GAMES / "race"
SECRETS_GAME = _GAMES / "secrets"

_COMMANDS = {"validate": "VALIDATE", "init_state": "INIT", "apply_move": "MOVE"}


def build_original_style_game(folder, app_type="LOCAL", url=""):
    """Write `race` to `folder`/race, as an original server keeps it, and return that path."""
    game = Path(folder) / "race"
    game.mkdir(parents=True, exist_ok=True)
    config = json.loads((RACE_SOURCE / "config.json").read_text())
    (game / "config.json").write_text(json.dumps({**config, "app_type": app_type, "url": url}))
    with zipfile.ZipFile(game / "client.zip", "w", zipfile.ZIP_DEFLATED) as client:
        client.write(RACE_SOURCE / "client" / "app.qml", "client/app.qml")
    if app_type.upper() == "LOCAL":
        for name in ("logic", "cheers.txt"):
            shutil.copy(RACE_SOURCE / name, game)
    return game


def build_secrets_game(folder):
    """Copy `secrets` to `folder`/secrets, and return that path."""
    return shutil.copytree(SECRETS_GAME, Path(folder) / "secrets", dirs_exist_ok=True)


@contextmanager
def serve_original_style_logic(prefix="/games/race"):
    """Serve the logic of `race` on loopback, and yield the `url` for its config."""

    def answer(request, body):
        folder, _, route = request.path.rpartition("/")
        if folder != prefix or route not in _COMMANDS:
            return 404, b""
        run = subprocess.run(
            [sys.executable, "-S", "logic"],
            input=f"{_COMMANDS[route]} ".encode() + body,
            cwd=RACE_SOURCE,
            capture_output=True,
        )
        return (500, run.stderr) if run.returncode else (200, run.stdout)

    with serve_posts(answer) as address:
        yield address + prefix


@contextmanager
def serve_posts(answer):
    """Yield a loopback address at which `answer(request, body)` gives (status, body).

    It returns None if it has written the response itself.
    """

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            if response := answer(self, self.rfile.read(int(self.headers["Content-Length"]))):
                self.send_response(response[0])
                self.send_header("Content-Length", str(len(response[1])))
                self.end_headers()
                self.wfile.write(response[1])

        def log_message(self, *arguments):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}"
        finally:
            server.shutdown()
