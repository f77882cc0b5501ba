"""Which of a user's seats is on show, and the curtain between them in pass and play."""

from launcher.protocol.move_log import MoveLog
from launcher.protocol.sessions import Update
from launcher.protocol.table import SPECTATOR


class Seating:
    """Follows the turn. A view that differs from the one on show waits behind a curtain."""

    def __init__(self, has_secrets: bool, log: MoveLog) -> None:
        self._has_secrets = has_secrets
        self._log = log
        self.seat = SPECTATOR
        # The seat that the screen is being passed to.
        self.next_seat: int | None = None
        self.curtain_is_down = False
        self.update: Update | None = None

    @property
    def curtain_is_due(self) -> bool:
        """The mover is having a last look at what their move did."""
        return self.next_seat is not None and not self.curtain_is_down

    @property
    def behind_curtain(self) -> int | None:
        """The seat that the curtain waits for, while it is down."""
        return self.next_seat if self.curtain_is_down else None

    def follow(self, update: Update) -> None:
        before, self.update = self.update, update
        held = sorted(update.views)
        to_move = [seat for seat in held if seat in (update.turn or ())]
        if self.seat not in held:
            self._sit((to_move or held or [SPECTATOR])[0])
            if any(self._is_secret_from(seat) for seat in held):
                self.next_seat, self.curtain_is_down = self.seat, True
        elif update.result is not None:
            self._sit(self.seat)
        elif self.next_seat is not None and self.next_seat not in held:
            self.next_seat = self.seat
        elif to_move and (before is None or before.turn != update.turn):
            current = self.seat if self.next_seat is None else self.next_seat
            self._pass_to(min(to_move, key=lambda seat: (seat < current, seat)))

    def choices(self) -> list[int]:
        """The seats that the player may switch to by hand, since the turn does not decide."""
        update = self.update
        if update is None or (update.turn is not None and len(update.turn) == 1):
            return []
        if update.result is not None and len(set(update.views.values())) < 2:
            return []
        current = self.next_seat if self.curtain_is_down else self.seat
        return [seat for seat in update.views if seat != current]

    def switch_to(self, seat: int) -> None:
        if seat in self.choices():
            self._pass_to(seat)
            self.drop_curtain()

    def drop_curtain(self) -> None:
        self.curtain_is_down = self.next_seat is not None

    def lift_curtain(self) -> None:
        if self.curtain_is_down and self.next_seat is not None:
            self._sit(self.next_seat)

    def _pass_to(self, seat: int) -> None:
        if self._is_secret_from(seat) or self.curtain_is_down:
            self.next_seat = seat
        else:
            self._sit(seat)

    def _is_secret_from(self, seat: int) -> bool:
        """Whether that seat's player must not see what is on show, nor this one's player theirs."""
        update = self.update
        if update is None or update.result or seat == self.seat or not self._has_secrets:
            return False
        if update.views[seat] != update.views[self.seat]:
            return True
        return not self._log.is_whole or self._log.differs_for(seat, self.seat)

    def _sit(self, seat: int) -> None:
        self.seat, self.next_seat, self.curtain_is_down = seat, None, False
