"""HTTP to one server: bounded in time and size, and never sent anywhere else."""

import io
import threading
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import closing, contextmanager
from dataclasses import dataclass, field
from functools import cache
from typing import Any, TypeVar
from urllib.parse import unquote, urljoin, urlsplit

import requests
import urllib3.exceptions
from pydantic import BaseModel, TypeAdapter, ValidationError

from launcher import __version__
from launcher.client.address import Address, Endpoint, parse_address
from launcher.client.errors import ClientError, ClientReason, Unreachable
from launcher.client.http import failures
from launcher.client.http.deadline import Deadline
from launcher.client.http.session import HttpSession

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
_MOST_RETRIES = 2
_LONGEST_SILENT_WAIT_SECONDS = 3


@dataclass(frozen=True)
class HttpRequest:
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
    # For a download with no token, whose address the player gave: it may redirect to another host.
    may_move: bool = False


class TooLarge(ClientError):
    pass


class Transport:
    """Safe to use from several threads: each request has a `requests.Session` to itself."""

    def __init__(self, place: Endpoint) -> None:
        self.place = place
        self._idle: list[tuple[float, HttpSession]] = []
        self._lock = threading.Lock()

    def ask(self, shape: type[T], call: HttpRequest) -> T:
        return self.parse(shape, self.send(call))

    def parse(self, shape: type[T], reply: bytes) -> T:
        try:
            parsed: T = _adapter(shape).validate_json(reply)  # type: ignore[arg-type]
        except ValidationError:
            raise failures.nonsense(self.place.label) from None
        return parsed

    def send(self, call: HttpRequest) -> bytes:
        """A server that is busy for just a moment is asked again: it has done nothing yet."""
        for _ in range(_MOST_RETRIES):
            try:
                return self._send_once(call)
            except ClientError as error:
                if error.retry_after is None or error.retry_after > _LONGEST_SILENT_WAIT_SECONDS:
                    raise
                (call.cancel or threading.Event()).wait(error.retry_after)
        return self._send_once(call)

    def close(self) -> None:
        with self._lock:
            while self._idle:
                self._idle.pop()[1].close()

    def _send_once(self, call: HttpRequest) -> bytes:
        address = self.place.locate()
        try:
            return self._exchange(address, call)
        except Unreachable as error:
            if self.place.recover() and (call.method == "GET" or not error.maybe_sent):
                return self._exchange(self.place.locate(), call)
            raise

    def _exchange(self, address: Address, call: HttpRequest) -> bytes:
        sending = len(call.body) if isinstance(call.body, bytes) else 0
        try:
            with (
                self._session() as session,
                Deadline(call.timeout_seconds, sending, call.cancel, session.cut) as deadline,
                self._open(session, address, call) as response,
            ):
                reply = self._read(response, call, deadline)
        except (OSError, ValueError, urllib3.exceptions.HTTPError) as error:
            raise failures.unreachable(self.place.label, error) from error
        if response.status_code >= 300:
            wait = response.headers.get("Retry-After", "")
            raise failures.refusal(self.place.label, response.status_code, reply, wait)
        return reply

    def _open(self, session: HttpSession, address: Address, call: HttpRequest) -> requests.Response:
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
            response = session.request(
                call.method,
                url,
                params=query,
                # A file goes piece by piece. Bytes would all have to go within one timeout.
                data=io.BytesIO(body) if body else None,
                headers=headers,
                timeout=(min(_CONNECT_SECONDS, call.timeout_seconds), call.timeout_seconds),
                allow_redirects=False,
                stream=True,
            )
            if not response.is_redirect:
                return response
            response.close()
            location = response.headers["Location"]
            if call.may_move:
                url = _moved(self.place.label, url, location)
            else:
                url = redirected(address, self.place.label, url, location)
        raise failures.nonsense(self.place.label)

    def _read(self, response: requests.Response, call: HttpRequest, deadline: Deadline) -> bytes:
        reply = io.BytesIO()
        expected = response.raw.length_remaining or 0
        while max(reply.tell(), expected) <= call.max_bytes:
            if not (chunk := response.raw.read1(_CHUNK_BYTES, decode_content=True)):
                return reply.getvalue()
            deadline.received += reply.write(chunk)
            deadline.check()
            if call.progress and response.ok:
                call.progress(reply.tell(), expected)
        raise TooLarge(
            f"The answer from {self.place.label} is too large: over {call.max_bytes / 2**20:g} MB.",
            ClientReason.BAD_ANSWER,
        )

    @contextmanager
    def _session(self) -> Iterator[HttpSession]:
        with self._lock:
            while self._idle and time.monotonic() - self._idle[0][0] > _REUSE_SECONDS:
                self._idle.pop(0)[1].close()
            session = self._idle.pop()[1] if self._idle else HttpSession(self.place.open_socket)
        try:
            yield session
        except BaseException:
            session.close()
            raise
        with self._lock:
            self._idle.append((time.monotonic(), session))


def ask_once(address: Address, shape: type[T], call: HttpRequest) -> T:
    """One request to a server that there is no connection to."""
    with closing(Transport(Endpoint(address))) as transport:
        return transport.ask(shape, call)


def _as_text(value: Parameter) -> str:
    return str(value).lower() if isinstance(value, bool) else str(value)


@cache
def _adapter(shape: type[Any]) -> TypeAdapter[Any]:
    return TypeAdapter(shape)


def _moved(label: str, url: str, location: str) -> str:
    """Never to less encryption, nor from the internet to this computer or its network."""
    try:
        here, target = parse_address(url), parse_address(moved := urljoin(url, location))
    except (ValueError, ClientError):
        raise failures.nonsense(label) from None
    is_secure = target.scheme == "https" and not target.is_nearby
    if is_secure or (target.host == here.host and target.scheme in (here.scheme, "https")):
        return moved
    raise ClientError(
        f"{label} redirects to {target.url[:200]}. If you trust that address, use it instead.",
        ClientReason.BAD_ADDRESS,
    )


def redirected(server: Address, label: str, url: str, location: str) -> str:
    """The URL to ask next, with no query: the request brings its own again."""
    try:
        target = parse_address(urljoin(url, location))
    except (ValueError, ClientError):
        raise failures.nonsense(label) from None
    # A proxy may decode or drop part of a path, and only then resolve its dots.
    steps = unquote(target.prefix).replace("\\", "/").replace(";", "/").split("/")
    is_below = unquote(f"{target.prefix}/").startswith(unquote(f"{server.prefix}/"))
    if target.same_origin(server) and is_below and ".." not in steps:
        return target.url
    route = urlsplit(url).path.removeprefix(server.prefix)
    raise ClientError(
        f"{label} redirects to {target.url.removesuffix(route)[:200]}. "
        "If you trust that address, add it instead.",
        ClientReason.BAD_ADDRESS,
    )
