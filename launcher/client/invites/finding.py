"""From an invite to the rooms that it may mean. Nobody becomes a guest by looking."""

import threading
import time
from collections.abc import Callable, Iterable
from concurrent.futures import Future, as_completed
from contextlib import ExitStack
from dataclasses import dataclass
from functools import partial

from launcher.client.address import Address, Endpoint
from launcher.client.api.routes import route
from launcher.client.errors import Cancelled, ClientError, ClientReason
from launcher.client.http.probing import describe, in_background, is_original
from launcher.client.http.transport import HttpRequest, ask_once
from launcher.client.invites.codes import Invite, spaced_code
from launcher.protocol.errors import Reason
from launcher.protocol.games import ServerInfo
from launcher.protocol.rooms import RoomSummary

# A host that has just announced itself waits a second before it answers again.
SHORTEST_SEARCH_SECONDS = 1.6
LONGEST_SEARCH_SECONDS = 4.0
# With a match in hand, a host that does not answer is not worth waiting long for.
STRAGGLER_SECONDS = 0.5
_NO_HOSTS = (
    "Nobody is hosting on this network. Check that you are on the same network as the host, "
    "or ask for the invite link."
)


@dataclass(frozen=True)
class FoundRoom:
    address: Address
    server: ServerInfo
    room: RoomSummary


def find_rooms(
    invite: Invite,
    servers: Iterable[Address] = (),
    *,
    browse: bool = True,
    cancel: threading.Event | None = None,
    lacks_consent: Callable[[Address], bool] | None = None,
) -> list[FoundRoom]:
    """Asks a link's server; or, for a bare code, `servers` and the hosts on the local network.

    A link's server is not sent the code while `lacks_consent`. Without it, none has consent yet.
    Never returns none: the error's reason is `no_hosts`, `wrong_code`, `too_fast` or `unreachable`.
    """
    search = _Search(invite.code, cancel or threading.Event())
    if invite.addresses:
        search.ask(invite.addresses, lacks_consent or (lambda address: address.needs_consent))
    else:
        for address in servers:
            search.ask((address,))
        if browse:
            search.browse()
    return search.outcome()


class _Search:
    def __init__(self, code: str, cancel: threading.Event) -> None:
        self._code = code
        self._cancel = cancel
        self._answers: list[Future[FoundRoom]] = []
        self._nobody = ClientError(_NO_HOSTS, ClientReason.NO_HOSTS)

    def ask(
        self,
        addresses: tuple[Address, ...],
        lacks_consent: Callable[[Address], bool] = lambda _: False,
    ) -> None:
        self._answers.append(in_background(lambda: _look_up(addresses, self._code, lacks_consent)))

    def browse(self) -> None:
        from launcher.client.invites.discovery import browsing

        with ExitStack() as stack:
            try:
                stack.enter_context(browsing(lambda host: self.ask(host.addresses)))
            except ClientError as error:
                self._nobody = error
                return
            started = time.monotonic()
            while time.monotonic() - started < (
                SHORTEST_SEARCH_SECONDS if self._matches() else LONGEST_SEARCH_SECONDS
            ):
                self._pause()

    def outcome(self) -> list[FoundRoom]:
        deadline = time.monotonic() + STRAGGLER_SECONDS
        while not all(answer.done() for answer in self._answers):
            if self._matches() and time.monotonic() > deadline:
                break
            self._pause()
        if matches := self._matches():
            return matches
        errors = [answer.exception() for answer in self._answers]
        for reason in (Reason.TOO_FAST, ClientReason.WRONG_CODE):
            for error in errors:
                if isinstance(error, ClientError) and error.reason == reason:
                    raise error
        raise next(filter(None, errors), self._nobody)

    def _matches(self) -> list[FoundRoom]:
        found = [each.result() for each in self._answers if each.done() and not each.exception()]
        return list({match.address: match for match in found}.values())

    def _pause(self) -> None:
        if self._cancel.wait(0.02):
            raise Cancelled


def _look_up(
    addresses: tuple[Address, ...], code: str, lacks_consent: Callable[[Address], bool]
) -> FoundRoom:
    address, server = _quickest(addresses)
    # An original tells nothing to someone who is not a user, and others could read a code that is
    # sent without encryption. Joining will show whether it is right.
    if is_original(server) or lacks_consent(address):
        room = RoomSummary(invite_code=code, display_name="", host_name=server.name, member_count=0)
        return FoundRoom(address, server, room)
    call = HttpRequest("GET", route("invites", code), timeout_seconds=5, max_bytes=2**20)
    try:
        room = ask_once(address, RoomSummary, call)
    except ClientError as error:
        if error.reason in (Reason.NOT_FOUND, Reason.INVALID):
            raise wrong_code(code) from error
        raise
    return FoundRoom(address, server, room.model_copy(update={"invite_code": code}))


def wrong_code(code: str) -> ClientError:
    return ClientError(
        f"No room has the code {spaced_code(code)}. Check it with the host.",
        ClientReason.WRONG_CODE,
    )


def _quickest(addresses: tuple[Address, ...]) -> tuple[Address, ServerInfo]:
    """Only one address is asked for the code, since each wrong one counts as a guess."""
    probes = {in_background(partial(describe, Endpoint(each))): each for each in addresses}
    answered = next((each for each in as_completed(probes) if not each.exception()), None)
    probe = answered or next(iter(probes))
    return probes[probe], probe.result()
