"""From an invite to the rooms that it may mean. Nobody becomes a guest by looking."""

import threading
import time
from collections.abc import Callable, Iterable
from concurrent.futures import Future, as_completed
from contextlib import ExitStack
from dataclasses import dataclass, replace
from functools import partial

from launcher.client.address import Address, Endpoint, HostAddress
from launcher.client.api.routes import route
from launcher.client.errors import Cancelled, ClientError, ClientReason
from launcher.client.http.probing import describe, in_background, is_original, refuse_older_host
from launcher.client.http.transport import HttpRequest, ask_once
from launcher.client.invites.codes import Invite, spaced_code, wrong_code
from launcher.client.invites.interfaces import denial, require_iroh
from launcher.client.invites.relays import Relays
from launcher.protocol.errors import Reason
from launcher.protocol.games import ServerInfo
from launcher.protocol.greeting import Invitation
from launcher.protocol.rooms import RoomSummary

# A host that has just announced itself waits a second before it answers again.
SHORTEST_SEARCH_SECONDS = 1.6
LONGEST_SEARCH_SECONDS = 4.0
# With a match in hand, a host that does not answer is not worth waiting long for.
STRAGGLER_SECONDS = 0.5
# For the player to answer when macOS asks about the local network.
PERMISSION_SECONDS = 5.0
_NO_HOSTS = (
    "Nobody is hosting on this network. Check that you are on the same network as the host, "
    "or ask for an invite over the internet."
)


@dataclass(frozen=True)
class FoundRoom:
    """On a server."""

    address: Address
    server: ServerInfo
    room: RoomSummary

    @property
    def invite(self) -> Invite:
        return Invite(self.room.invite_code, (self.address,))

    @property
    def place(self) -> str:
        return self.address.host


@dataclass(frozen=True)
class FoundHost:
    """On a friend's computer, which has proved the code or holds the link's key."""

    host: HostAddress
    invitation: Invitation

    @property
    def room(self) -> RoomSummary:
        return self.invitation.room

    @property
    def invite(self) -> Invite:
        return Invite(self.room.invite_code, host=self.host, room_pass=self.invitation.room_pass)

    @property
    def place(self) -> str:
        return "" if self.host.relay else "".join(self.host.addresses[:1]).rpartition(":")[0]


Found = FoundRoom | FoundHost


def find_rooms(
    invite: Invite,
    servers: Iterable[Address] = (),
    *,
    browse: bool = True,
    cancel: threading.Event | None = None,
    lacks_consent: Callable[[Address], bool] | None = None,
    relays: Relays | None = None,
) -> list[Found]:
    """Asks where the invite leads; or, for a bare code, the hosts nearby and then `servers`.

    A link's server is not sent the code while `lacks_consent`. Without it, none has consent yet.
    Nor has any relay without `relays`. Never returns none, but raises why.
    """
    if invite.host or invite.slot:
        return [_find_host(invite, relays, cancel)]
    search = _Search(invite.code, list(servers), cancel or threading.Event())
    if invite.addresses:
        search.ask(invite.addresses, lacks_consent or (lambda address: address.needs_consent))
    elif browse:
        search.browse()
    return search.outcome()


def _find_host(invite: Invite, relays: Relays | None, cancel: threading.Event | None) -> FoundHost:
    require_iroh()
    from launcher.client.invites import dialing

    relay = invite.relay(relays) if relays else ""
    if relays and relay:
        relays.require_usable(relay)
    if invite.host:
        host = replace(invite.host, relay=relay)
        return FoundHost(
            host, dialing.run(dialing.follow_link(host, invite.code, invite.room_pass), cancel)
        )
    invitation = dialing.run(dialing.ask_at_slot(relay, invite.slot, invite.code), cancel)
    return FoundHost(HostAddress(invitation.host_key, relay=relay), invitation)


class _Search:
    def __init__(self, code: str, servers: list[Address], cancel: threading.Event) -> None:
        self._code = code
        self._unasked = servers
        self._cancel = cancel
        self._answers: list[Future[Found]] = []
        # What explains a failure better than any answer does.
        self._obstacle: ClientError | None = None
        self._nobody = ClientError(_NO_HOSTS, ClientReason.NO_HOSTS)
        self._asked: set[str] = set()
        self._asking = threading.Lock()

    def ask(
        self,
        addresses: tuple[Address, ...],
        lacks_consent: Callable[[Address], bool] = lambda _: False,
    ) -> None:
        self._answers.append(in_background(lambda: _look_up(addresses, self._code, lacks_consent)))

    def browse(self) -> None:
        from launcher.client.invites.discovery import browsing

        started = time.monotonic()
        while denied := denial():
            if not self._goes_on(started, PERMISSION_SECONDS):
                self._obstacle = denied
                return
        with ExitStack() as stack:
            try:
                stack.enter_context(browsing(self._ask_host, self._note_older_host))
            except ClientError as error:
                self._nobody = error
                return
            started = time.monotonic()
            while self._goes_on(started, LONGEST_SEARCH_SECONDS):
                pass

    def outcome(self) -> list[Found]:
        deadline = time.monotonic() + STRAGGLER_SECONDS
        self._ask_servers()
        while not self._all_have_answered():
            if self._matches() and time.monotonic() > deadline:
                break
            self._pause()
        if matches := self._matches():
            return matches
        if self._obstacle:
            raise self._obstacle
        errors = [answer.exception() for answer in self._answers]
        for reason in (Reason.TOO_FAST, ClientReason.NO_IROH, ClientReason.WRONG_CODE):
            for error in errors:
                if isinstance(error, ClientError) and error.reason == reason:
                    raise error
        raise next(filter(None, errors), self._nobody)

    def _goes_on(self, started: float, longest_seconds: float) -> bool:
        self._pause()
        seconds = time.monotonic() - started
        if seconds >= SHORTEST_SEARCH_SECONDS and self._all_have_answered():
            self._ask_servers()
        return seconds < (SHORTEST_SEARCH_SECONDS if self._matches() else longest_seconds)

    def _ask_servers(self) -> None:
        """A server is told the code, so it is asked only if no host has that."""
        while self._unasked and not self._matches():
            self.ask((self._unasked.pop(),))

    def _ask_host(self, seen: HostAddress) -> None:
        def ask(host: HostAddress) -> FoundHost:
            require_iroh()
            from launcher.client.invites import dialing

            asking = dialing.ask_nearby(host, self._code, self._may_ask)
            return FoundHost(host, dialing.run(asking, self._cancel))

        for address in seen.addresses:
            self._answers.append(in_background(partial(ask, replace(seen, addresses=(address,)))))

    def _may_ask(self, host: HostAddress) -> bool:
        """Whoever is asked gets one guess, so a computer must not pose as many hosts."""
        ip = host.addresses[0].rpartition(":")[0]
        # With no network, all of this computer's hosts share the one address.
        names = {host.key, ip} - {"127.0.0.1"}
        with self._asking:
            if names & self._asked:
                return False
            self._asked |= names
            return True

    def _note_older_host(self) -> None:
        self._obstacle = ClientError(
            f"No room was found with the code {spaced_code(self._code)}. Someone on this network "
            "is hosting with an older Cavoke Launcher. If that is your friend, they must update.",
            Reason.OLDER_LAUNCHER,
        )

    def _all_have_answered(self) -> bool:
        return all(answer.done() for answer in self._answers)

    def _matches(self) -> list[Found]:
        return [each.result() for each in self._answers if each.done() and not each.exception()]

    def _pause(self) -> None:
        if self._cancel.wait(0.02):
            raise Cancelled


def _look_up(
    addresses: tuple[Address, ...], code: str, lacks_consent: Callable[[Address], bool]
) -> FoundRoom:
    address, server = _quickest(addresses)
    refuse_older_host(server)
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


def _quickest(addresses: tuple[Address, ...]) -> tuple[Address, ServerInfo]:
    """Only one address is asked for the code, since each wrong one counts as a guess."""
    probes = {in_background(partial(describe, Endpoint(each))): each for each in addresses}
    answered = next((each for each in as_completed(probes) if not each.exception()), None)
    probe = answered or next(iter(probes))
    return probes[probe], probe.result()
