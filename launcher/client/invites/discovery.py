"""Hosts on the local network announce themselves with zeroconf. The code is never announced."""

import re
import uuid
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from zeroconf import (
    DNSQuestionType,
    Error,
    IPVersion,
    ServiceBrowser,
    ServiceInfo,
    ServiceStateChange,
    Zeroconf,
)

from launcher.client.address import HostAddress
from launcher.client.errors import ClientError, ClientReason
from launcher.client.http.probing import in_background
from launcher.client.invites.interfaces import is_neighbour, own_addresses
from launcher.protocol.greeting import KEY_PATTERN

SERVICE_TYPE = "_cavoke._udp.local."
# A launcher that listens to its friends, and has no use for a code.
FRIENDS_SERVICE_TYPE = "_cavoke-friend._udp.local."
# The first release's hosts, which are only noticed.
OLDER_SERVICE_TYPE = "_cavoke._tcp.local."
_MAX_HOSTS = 64
_MAX_ADDRESSES = 4
_RESOLVE_MILLISECONDS = 2500


class Advertisement:
    """Announces a host until closed."""

    def __init__(
        self, key: str, addresses: list[str], port: int, for_friends: bool = False
    ) -> None:
        service_type = FRIENDS_SERVICE_TYPE if for_friends else SERVICE_TYPE
        name = f"cavoke-{uuid.uuid4().hex[:12]}"
        service = ServiceInfo(
            service_type,
            f"{name}.{service_type}",
            port=port,
            properties={"format": "2", "key": key},
            server=f"{name}.local.",
            parsed_addresses=addresses,
        )
        self._zeroconf = _join_network(addresses)
        try:
            # The name is random, so the second spent on checking that it is free can be saved.
            self._zeroconf.register_service(service, cooperating_responders=True)
        except Error as error:
            self.close()
            raise _blocked(error) from error

    def close(self) -> None:
        self._zeroconf.close()


@contextmanager
def browsing(
    on_host: Callable[[HostAddress], object],
    on_older_host: Callable[[], object] = lambda: None,
    with_friends: bool = False,
) -> Iterator[None]:
    """Calls `on_host` for each host that answers, each on a thread of its own."""
    names: set[str] = set()

    def resolve(zeroconf: Zeroconf, service_type: str, name: str) -> None:
        service = zeroconf.get_service_info(
            service_type, name, _RESOLVE_MILLISECONDS, DNSQuestionType.QM
        )
        if service is None or not service.port:
            return
        nearby = [ip for ip in service.parsed_addresses(IPVersion.V4Only) if is_neighbour(ip)]
        key = service.decoded_properties.get("key") or ""
        if nearby and service_type == OLDER_SERVICE_TYPE:
            on_older_host()
        elif nearby and re.fullmatch(KEY_PATTERN, key):
            addresses = tuple(f"{ip}:{service.port}" for ip in nearby[:_MAX_ADDRESSES])
            on_host(HostAddress(key, addresses))

    def on_change(
        zeroconf: Zeroconf, service_type: str, name: str, state_change: ServiceStateChange
    ) -> None:
        if state_change is ServiceStateChange.Added and len(names) < _MAX_HOSTS:
            names.add(name)
            in_background(lambda: resolve(zeroconf, service_type, name))

    with _join_network(own_addresses()) as zeroconf:
        # A unicast answer would reach only one of the programs that share the port.
        browser = ServiceBrowser(
            zeroconf,
            [SERVICE_TYPE, FRIENDS_SERVICE_TYPE if with_friends else OLDER_SERVICE_TYPE],
            handlers=[on_change],
            question_type=DNSQuestionType.QM,
        )
        try:
            yield
        finally:
            browser.cancel()


def _join_network(addresses: list[str]) -> Zeroconf:
    try:
        return Zeroconf(interfaces=addresses, ip_version=IPVersion.V4Only)
    except (OSError, RuntimeError, Error) as error:
        raise _blocked(error) from error


def _blocked(error: Exception) -> ClientError:
    return ClientError(
        f"Finding games on this network does not work ({error}). Use an invite link instead.",
        ClientReason.NO_HOSTS,
    )
