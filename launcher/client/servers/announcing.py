"""Keeping a launcher announced on the local network while it listens."""

import logging
import time
from collections.abc import Callable

from launcher.client.errors import ClientError

_log = logging.getLogger(__name__)
_AGAIN_SECONDS = 15


class Announcer:
    def __init__(self, for_friends: bool = False) -> None:
        self._for_friends = for_friends
        self._withdraw: Callable[[], None] | None = None
        self._announced: object = None
        self._again_at = 0.0

    @property
    def is_announced(self) -> bool:
        return self._withdraw is not None

    def follow(self, key: str, port: int, addresses: tuple[str, ...], denial: str) -> None:
        wanted = (key, port, addresses, denial)
        # A network that is just coming up refuses zeroconf for a moment.
        is_due = self._withdraw is None and time.monotonic() > self._again_at
        if self._announced == wanted and not is_due:
            return
        # Importing zeroconf takes time that only hosting and joining should pay.
        from launcher.client.invites.discovery import Advertisement

        self.stop()
        self._announced = wanted
        try:
            self._withdraw = Advertisement(key, list(addresses), port, self._for_friends).close
        except ClientError as error:
            _log.warning("%s", error)
            self._again_at = time.monotonic() + _AGAIN_SECONDS

    def stop(self) -> None:
        self._announced = None
        if self._withdraw is not None:
            self._withdraw()
            self._withdraw = None
