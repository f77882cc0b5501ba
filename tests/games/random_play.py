"""Seeded play of any package with Python rules, in this process, through the real engine.

    game = Game(BUNDLED_GAMES / "tictactoe")
    outcome = game.play(seed=1, settings={"board_size": 5}, bots={0: "hard"}, check=my_invariants)

Seats named in `bots` use the game's bot at that level; the others play any legal move. At each
step one actor is picked at random among the seats that may move and, if one is due, the wake-up.
`check(step)` is called for every position, the first and last included.

Unless `audit` is false, each position is also checked for what holds in every game:
- listed moves are accepted (a sample of them when there are many), and a seat with none is refused;
- the state survives storage, and a step taken twice gives the same position;
- `redeal(state, seat, rng) -> state` keeps that seat's view and moves, and the public view;
- `view_text` makes text of every view.
"""

import asyncio
from dataclasses import dataclass
from random import Random
from typing import Any

from launcher.packages.reader import read_package
from launcher.protocol.games import Feature
from launcher.rules import IllegalMove
from launcher.rules.engine import Engine, Position
from launcher.rules.python.logics import InProcessLogic

_MOVES_TRIED = 4


@dataclass(frozen=True)
class Step:
    """A position, and what led to it. `seat` and `move` are None at the start and after a tick."""

    position: Position
    # The author's own value, freshly loaded.
    state: Any
    seats: list[int]
    seat: int | None = None
    move: str | None = None

    @property
    def finished(self):
        return self.position.game.finished

    @property
    def winners(self):
        return self.position.game.winners


class Game:
    def __init__(self, folder):
        self.info = read_package(folder, skip_schema_check=True).info
        self.logic = InProcessLogic(folder)
        # `rules` takes and gives text, as the server does; `module` is the author's logic.py.
        self.rules = self.logic.rules
        self.module = self.rules.module

    def play(
        self, seed, seats=None, settings=None, bots=None, check=None, audit=True, max_steps=5000
    ):
        """Play to the end and return the last `Step`."""
        seats = list(range(self.info.usual_players) if seats is None else seats)
        run = _Run(self, seed, seats, bots or {}, check, audit)
        try:
            return asyncio.run(run.play(self.info.default_settings | (settings or {}), max_steps))
        except Exception as error:
            error.add_note(f"Seed {seed}, seats {seats}, last steps {run.history[-12:]}")
            error.add_note(getattr(error, "detail", ""))
            raise


class _Run:
    def __init__(self, game, seed, seats, bots, check, audit):
        self.game, self.seats, self.bots, self.check, self.audit = game, seats, bots, check, audit
        self.now = 0.0
        self.engine = Engine(game.logic, game.info.features, seats, str(seed), lambda: self.now)
        self.dice = Random(f"play {seed}")
        # Apart from the players' dice, so that a seed gives one game, audited or not.
        self.audit_dice = Random(f"audit {seed}")
        self.history = []

    async def play(self, settings, max_steps):
        position, seat, move = await self.engine.start(settings), None, None
        for _ in range(max_steps):
            if self.audit:
                await self.audit_position(position)
            if self.check or position.game.finished:
                step = Step(position, self.load(position), self.seats, seat, move)
                if self.check:
                    self.check(step)
                if step.finished:
                    return step
            seat, move = await self.choose(position)
            self.history.append((seat, move))
            before, position = position, await self.advance(position, seat, move)
            if self.audit:
                again = await self.advance(before, seat, move)
                assert again.game == position.game, "The same step gave another position"
        raise AssertionError(f"The game has not ended after {max_steps} steps")

    async def choose(self, position):
        game = position.game
        actors = [*(game.turn or ()), *game.may_act]
        if position.wake_at is not None:
            actors.append(None)
        self.dice.shuffle(actors)
        for seat in actors:
            if seat is None:
                return None, None
            if seat in self.bots:
                move = await self.engine.bot_move(position, seat, self.bots[seat])
            else:
                moves = await self.engine.legal_moves(position, seat)
                move = self.dice.choice(moves) if moves else None
            if move is not None:
                return seat, move
        raise AssertionError("The game is stuck: nobody moves and no wake-up is due")

    async def advance(self, position, seat, move):
        if seat is not None:
            return await self.engine.move(position, seat, move)
        self.now = position.wake_at
        return await self.engine.tick(position)

    async def audit_position(self, position):
        stored, _ = self.game.rules.states.store(self.load(position))
        assert stored == position.game.state, "The state changed in storage"
        if Feature.TEXT in self.game.info.features:
            self.audit_text(position)
        if not position.game.finished:
            await self.audit_moves(position)
            if Feature.REDEAL in self.game.info.features:
                self.audit_redeal(position, self.audit_dice.choice(self.seats))

    def audit_text(self, position):
        module, state = self.game.module, self.load(position)
        views = [module.view(state, self.audit_dice.choice(self.seats))]
        if Feature.PUBLIC_VIEW in self.game.info.features:
            views.append(module.public_view(state))
        for view in views:
            assert module.view_text(view).strip(), "A view has no text"

    async def audit_moves(self, position):
        listed = {seat: await self.engine.legal_moves(position, seat) for seat in self.seats}
        offered = [(seat, move) for seat, moves in listed.items() for move in moves]
        tried = self.audit_dice.sample(offered, min(len(offered), _MOVES_TRIED))
        for seat, move in tried:
            assert await self.accepts(position, seat, move), f"Seat {seat} is refused {move!r}"
        idle = [seat for seat, moves in listed.items() if not moves]
        if idle and tried:
            seat, move = self.audit_dice.choice(idle), tried[0][1]
            accepted = await self.accepts(position, seat, move)
            assert not accepted, f"Seat {seat} has no legal move, yet played {move!r}"

    async def accepts(self, position, seat, move):
        try:
            await self.engine.move(position, seat, move)
        except IllegalMove:
            return False
        return True

    def audit_redeal(self, position, seat):
        module = self.game.module
        dealt = module.redeal(self.load(position), seat, Random(self.audit_dice.getrandbits(64)))
        _, redealt = self.game.rules.states.store(dealt)
        assert self.seen_by(redealt, seat) == self.seen_by(self.load(position), seat), (
            f"Seat {seat} can tell that the hidden cards were redealt"
        )

    def seen_by(self, state, seat):
        module, features = self.game.module, self.game.info.features
        public = module.public_view(state) if Feature.PUBLIC_VIEW in features else None
        return module.view(state, seat), sorted(module.legal_moves(state, seat)), public

    def load(self, position):
        return self.game.rules.states.load(position.game.state)
