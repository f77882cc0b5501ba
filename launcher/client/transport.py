"""HTTP to one server: bounded in time and size, and never sent anywhere else."""

import threading
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from functools import cache
from typing import Any, TypeVar
from urllib.parse import urljoin

import requests
import urllib3.exceptions
from pydantic import BaseModel, TypeAdapter, ValidationError

from launcher import __version__
from launcher.client import failures
from launcher.client.address import Address, parse_address
from launcher.client.errors import Cancelled, ClientError, Trouble, Unreachable
from launcher.client.places import Place

T = TypeVar("T")
Parameter = str | int | float | bool | None
# Called with the bytes received and the bytes expected, which is 0 when unknown.
Progress = Callable[[int, int], None]

MAX_REPLY_BYTES = 32 * 2**20
_CONNECT_SECONDS = 4
_MAX_REDIRECTS = 3
_CHUNK_BYTES = 2**16
# Servers close idle connections after a few seconds, and a request that meets the close is lost.
_REUSE_SECONDS = 2
# A reply may take longer than its timeout for as long as it arrives this fast.
_SLOWEST_BYTES_PER_SECOND = 2000


@dataclass(frozen=True)
class Call:
    method: str
    path: str
    parameters: Mapping[str, Parameter] = field(default_factory=dict)
    # Bytes are sent as a zip.
    body: BaseModel | bytes | None = None
    headers: Mapping[str, str] = field(default_factory=dict, repr=False)
    timeout_seconds: float = 20
    max_bytes: int = MAX_REPLY_BYTES
    progress: Progress | None = None
    cancel: threading.Event | None = None


class Transport:
    """Safe to use from several threads: each request has a `requests.Session` to itself."""

    def __init__(self, place: Place) -> None:
        self.place = place
        self._idle: list[tuple[float, requests.Session]] = []
        self._lock = threading.Lock()

    def ask(self, shape: type[T], call: Call) -> T:
        return self.parse(shape, self.send(call))

    def parse(self, shape: type[T], reply: bytes) -> T:
        try:
            parsed: T = _adapter(shape).validate_json(reply)  # type: ignore[arg-type]
        except ValidationError:
            raise failures.nonsense(self.place.label) from None
        return parsed

    def send(self, call: Call) -> bytes:
        address = self.place.locate()
        try:
            return self._exchange(address, call)
        except Unreachable as error:
            if self.place.recover() and (call.method == "GET" or not error.maybe_sent):
                return self._exchange(self.place.locate(), call)
            raise

    def close(self) -> None:
        with self._lock:
            while self._idle:
                self._idle.pop()[1].close()

    def _exchange(self, address: Address, call: Call) -> bytes:
        try:
            with self._session() as session, self._open(session, address, call) as response:
                reply = self._read(response, call)
        except (OSError, urllib3.exceptions.HTTPError) as error:
            _heed_cancel(call)
            raise failures.unreachable(self.place.label, error) from error
        if response.status_code >= 300:
            raise failures.refusal(self.place.label, response.status_code, reply)
        return reply

    def _open(self, session: requests.Session, address: Address, call: Call) -> requests.Response:
        session.trust_env = not address.is_nearby
        url = address.url + call.path
        query = {
            name: _as_text(value) for name, value in call.parameters.items() if value is not None
        }
        headers = {"User-Agent": f"cavoke-launcher/{__version__}", **call.headers}
        body = None
        if isinstance(call.body, bytes):
            body, headers["Content-Type"] = call.body, "application/zip"
        elif call.body is not None:
            body = call.body.model_dump_json(exclude_none=True).encode()
            headers["Content-Type"] = "application/json"
        for _ in range(_MAX_REDIRECTS + 1):
            _heed_cancel(call)
            response = session.request(
                call.method,
                url,
                params=query,
                data=body,
                headers=headers,
                # Without any `auth`, an entry in ~/.netrc would replace the token.
                auth=lambda request: request,
                timeout=(min(_CONNECT_SECONDS, call.timeout_seconds), call.timeout_seconds),
                allow_redirects=False,
                stream=True,
            )
            if not response.is_redirect:
                return response
            response.close()
            url = self._redirected(address, url, response.headers["Location"])
        raise failures.nonsense(self.place.label)

    def _redirected(self, address: Address, url: str, location: str) -> str:
        try:
            target = parse_address(urljoin(url, location))
        except (ValueError, ClientError):
            raise failures.nonsense(self.place.label) from None
        if not target.same_origin(address):
            raise ClientError(
                f"{self.place.label} redirects to {target.scheme}://{target.authority}. "
                "If you trust that address, add it as a server.",
                Trouble.BAD_ADDRESS,
            )
        return target.url

    def _read(self, response: requests.Response, call: Call) -> bytes:
        reply = bytearray()
        expected = response.raw.length_remaining or 0
        started = time.monotonic()
        with _interrupted_by(call.cancel, response):
            while chunk := response.raw.read1(_CHUNK_BYTES, decode_content=True):
                reply += chunk
                if max(len(reply), expected) > call.max_bytes:
                    raise ClientError(
                        f"The answer from {self.place.label} is too large: "
                        f"over {call.max_bytes / 2**20:g} MB.",
                        Trouble.BAD_ANSWER,
                    )
                allowed = call.timeout_seconds + len(reply) / _SLOWEST_BYTES_PER_SECOND
                if time.monotonic() - started > allowed:
                    raise TimeoutError
                if call.progress and response.ok:
                    call.progress(len(reply), expected)
                _heed_cancel(call)
        _heed_cancel(call)
        return bytes(reply)

    @contextmanager
    def _session(self) -> Iterator[requests.Session]:
        with self._lock:
            while self._idle and time.monotonic() - self._idle[0][0] > _REUSE_SECONDS:
                self._idle.pop(0)[1].close()
            session = self._idle.pop()[1] if self._idle else _Session()
        try:
            yield session
        except BaseException:
            session.close()
            raise
        with self._lock:
            self._idle.append((time.monotonic(), session))


class _Session(requests.Session):
    def get_redirect_target(self, resp: requests.Response) -> None:
        """Keeps `requests` from reading a redirect's body, of any size, to prepare the next hop."""


def ask_once(address: Address, shape: type[T], call: Call) -> T:
    """One request to a server that there is no connection to."""
    transport = Transport(Place(address))
    try:
        return transport.ask(shape, call)
    finally:
        transport.close()


@contextmanager
def _interrupted_by(cancel: threading.Event | None, response: requests.Response) -> Iterator[None]:
    """Lets `cancel` end a read that has stalled."""
    done = threading.Event()

    def watch(cancel: threading.Event) -> None:
        while not done.wait(0.1):
            if cancel.is_set():
                with suppress(OSError, ValueError, RuntimeError):
                    response.raw.shutdown()
                return

    if cancel is not None:
        threading.Thread(target=watch, args=[cancel], name="cancel", daemon=True).start()
    try:
        yield
    finally:
        done.set()


def _heed_cancel(call: Call) -> None:
    if call.cancel is not None and call.cancel.is_set():
        raise Cancelled


def _as_text(value: Parameter) -> str:
    return str(value).lower() if isinstance(value, bool) else str(value)


@cache
def _adapter(shape: type[Any]) -> TypeAdapter[Any]:
    return TypeAdapter(shape)
