"""Finding out what answers at an address, without becoming anyone there."""

import threading
from collections.abc import Callable
from concurrent.futures import Future, wait
from contextlib import closing
from functools import partial
from typing import TypeVar

from launcher.client.address import Address, Endpoint
from launcher.client.errors import ClientError, ClientReason, Unreachable
from launcher.client.http import failures
from launcher.client.http.transport import HttpRequest, Transport
from launcher.protocol.errors import Reason
from launcher.protocol.games import DEFAULT_SERVER_NAME, Capability, ServerInfo
from launcher.protocol.greeting import BEFORE_PROOF

T = TypeVar("T")

_PROBE_SECONDS = 6
_HEAD_START_SECONDS = 1.5
_MAX_INFO_BYTES = 2**20
_OLDER_HOSTS_NAME = "Cavoke launcher"


def is_original(info: ServerInfo) -> bool:
    return not info.server_id


def refuse_older_host(info: ServerInfo) -> None:
    """For a server that was reached by TCP, as only the first release's hosts were."""
    if info.name == _OLDER_HOSTS_NAME and Capability.OWN_GAMES not in info.capabilities:
        raise ClientError(BEFORE_PROOF[Reason.OLDER_LAUNCHER], Reason.OLDER_LAUNCHER)


def describe(place: Endpoint) -> ServerInfo:
    """An original server gets a description with no id and no capabilities."""

    def call(path: str) -> HttpRequest:
        return HttpRequest("GET", path, timeout_seconds=_PROBE_SECONDS, max_bytes=_MAX_INFO_BYTES)

    with closing(Transport(place)) as transport:
        try:
            info = transport.ask(ServerInfo, call("/server/info"))
            # Or a player could not tell two such servers apart.
            is_unnamed = info.name == DEFAULT_SERVER_NAME
            return info.model_copy(update={"name": place.label}) if is_unnamed else info
        except ClientError as error:
            if error.status != 404:
                raise
        # Any web server answers 404, so that alone does not make an original.
        try:
            healthy = transport.send(call("/health")).strip() == b"OK"
        except ClientError as error:
            if error.status != 404:
                raise
            healthy = False
    if not healthy:
        raise failures.nonsense(place.label)
    return ServerInfo(server_id="", name=place.label, version="", auth="open", capabilities=[])


def first_server(addresses: list[Address]) -> tuple[Address, ServerInfo]:
    """The earliest of `addresses` at which a server answers.

    Of several, none is used that others could read: the player has not chosen that.
    """
    probes: dict[Address, Future[ServerInfo]] = {}
    for address in addresses:
        probe = probes[address] = in_background(partial(describe, Endpoint(address)))
        # A port that a firewall keeps silent should not make the others wait out its timeout.
        if wait([probe], _HEAD_START_SECONDS).done and not probe.exception():
            break
    errors: list[ClientError] = []
    for address, probe in probes.items():
        try:
            info = probe.result()
        except ClientError as error:
            # Whoever can break a certificate could otherwise have us go on without one.
            if error.reason == ClientReason.UNTRUSTED:
                raise
            errors.append(error)
            continue
        if len(addresses) > 1 and address.needs_consent:
            raise ClientError(
                f"{address.label} answers only without encryption, so others could read your "
                f"games and act as you. To use it all the same, type {address.url}",
                ClientReason.UNTRUSTED,
            )
        return address, info
    # Something that answered says more than silence does.
    raise min(errors, key=lambda error: isinstance(error, Unreachable))


def in_background(work: Callable[[], T]) -> Future[T]:
    """Unlike an executor's threads, this one does not hold up the program's exit."""
    future: Future[T] = Future()

    def run() -> None:
        try:
            future.set_result(work())
        except Exception as error:
            future.set_exception(error)

    threading.Thread(target=run, name="request", daemon=True).start()
    return future
