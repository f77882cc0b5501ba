"""A room whose members play one game after another, whatever happens to the server."""

import random
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

from tests.server.people import Person
from tests.soak.lines import Dropped, HttpLine
from tests.soak.witness import Broken, Witness

# No game takes this long, however the server fares meanwhile.
_STUCK_SECONDS = 600


class Evening:
    """What the clubs share with whoever causes the faults."""

    def __init__(self, doors):
        # A proxy in front of each server process.
        self.doors = doors
        self.last_orders = threading.Event()
        self.failures = []
        self.counts = Counter()
        self._lock = threading.Lock()

    def count(self, what):
        with self._lock:
            self.counts[what] += 1


class Club(threading.Thread):
    def __init__(self, evening, seed, game, lines, bots=0):
        super().__init__(daemon=True)
        self._evening, self._seed, self._game = evening, seed, game
        self._lines, self._bots = lines, bots
        self._rng = random.Random(seed)
        self._people = [Person(evening.doors[0]) for _ in lines]
        self._room = self._people[0].post("/rooms/create", display_name="Club")
        for guest in self._people[1:]:
            guest.join(self._room)
        self.finished = []

    def run(self):
        try:
            with ThreadPoolExecutor(len(self._people)) as pool:
                while not (self.finished and self._evening.last_orders.is_set()):
                    session = self._persist(self._rng, HttpLine, self._people[0], "", self._start)
                    seats = [pool.submit(self._sit, session, n) for n in range(len(self._people))]
                    self.finished.append((session["session_id"], [s.result() for s in seats]))
                    self._evening.count("games finished")
        except Exception as failure:
            self._evening.failures.append(failure)

    def check_history(self):
        """Each result was stored with its game's last move, once."""
        for person in self._people:
            played = person.get(f"/profile/my_user_game_statistics/{self._game.id}")["games_played"]
            if played != len(self.finished):
                raise Broken(f"{len(self.finished)} games were played and {played} counted.")
        for session_id, witnesses in self.finished:
            for person, witness in zip(self._people, witnesses, strict=True):
                witness.reads(person.get(f"/sessions/{session_id}/get_replay"))
                person.heard.clear()

    def _start(self, host):
        """Goes on from wherever the last try got to."""
        room = f"/rooms/{self._room['room_id']}"
        session = host.call("GET", f"{room}/get_info").get("session")
        try:
            return self._start_from(host, room, session)
        except Broken:
            # A try whose connection was cut may take effect late, and this one is then refused.
            if _progress(host.call("GET", f"{room}/get_info").get("session")) == _progress(session):
                raise
            self._evening.count("starts overtaken by an earlier try")
            raise Dropped("An earlier try got there first.") from None

    def _start_from(self, host, room, session):
        if not session or (self.finished and session["session_id"] == self.finished[-1][0]):
            session = host.call("POST", f"{room}/create_session", game_id=self._game.id)
        path = f"/sessions/{session['session_id']}"
        if session["status"] == 0:
            for _ in range(len(self._people) + self._bots - len(session["players"])):
                host.call("POST", f"{path}/add_bot", **self._game.bot)
            host.call("POST", f"{path}/start", {"settings": self._game.settings})
        return host.call("GET", f"{path}/get_info")

    def _sit(self, session, number):
        person, session_id = self._people[number], session["session_id"]
        rng = random.Random(f"{self._seed}/{len(self.finished)}/{number}")
        (seat,) = (p["player_id"] for p in session["players"] if p["user"]["user_id"] == person.id)
        witness, unanswered = Witness(self._game, seat), None

        def play(line):
            nonlocal unanswered
            witness.sees(line.read())
            if unanswered:
                was_stored = self._game.mark_of(seat, unanswered) in self._game.marks(witness.view)
                self._evening.count(
                    f"moves sent again, {'already' if was_stored else 'not yet'} stored"
                )
            while unanswered or not witness.is_over:
                made = witness.acknowledged
                unanswered = unanswered or self._game.choose(witness.view, seat, made, rng)
                if not unanswered:
                    witness.sees(line.wait())
                    continue
                answer = line.move(unanswered, str(len(made)))
                if not answer["accepted"]:
                    # Every move here is legal, so this is the database being away.
                    self._evening.count("moves refused")
                    raise Dropped(answer["message"])
                made.append(unanswered)
                unanswered = None
                self._evening.count("moves acknowledged")
                witness.sees(line.read())
                time.sleep(rng.uniform(0, 0.05))

        try:
            self._persist(rng, self._lines[number], person, session_id, play)
        except Exception as failure:
            where = f"{self._game.id} {session_id}, seat {seat}, {self._lines[number].__name__}"
            self._evening.failures.append(Broken(f"{failure!r} ({where})"))
            raise
        return witness

    def _persist(self, rng, kind_of_line, person, session_id, action):
        deadline = time.monotonic() + _STUCK_SECONDS
        while not self._evening.failures:
            door = rng.choice(self._evening.doors)
            try:
                with closing(kind_of_line(door.url, person.token, session_id)) as line:
                    return action(line)
            except Dropped as drop:
                if time.monotonic() > deadline:
                    raise Broken(f"The game is stuck. The last try gave {drop}") from None
                time.sleep(0.2)
        raise Broken("Another game failed.")


def _progress(session):
    return session and (session["session_id"], session["status"], len(session["players"]))
