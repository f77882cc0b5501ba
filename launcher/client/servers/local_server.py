"""This computer's own server: shared by its launchers, and started again if it dies."""

import logging
import re
import shutil
import subprocess
import threading
import time
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import TypeVar

from filelock import BaseFileLock
from pydantic import ValidationError

from launcher.client.address import Address, Endpoint
from launcher.client.errors import ClientError, Unreachable
from launcher.client.http.transport import HttpRequest, ask_once
from launcher.protocol.errors import Reason
from launcher.protocol.games import GameInfo
from launcher.protocol.local import OWNER_KEY_HEADER, HostingStatus, LocalAddress, PackagePath
from launcher.system.children import child_command, start_detached
from launcher.system.folders import data_folder, log_folder
from launcher.system.local_server_folder import LocalServerFolder

T = TypeVar("T")

_log = logging.getLogger(__name__)
_START_SECONDS = 60
_MAX_STARTS = 3
_MAX_LOG_BYTES = 2**20
_LEAST_FREE_BYTES = 2**20
_LOG_PREFIX = re.compile(r"^[\d-]+ [\d:,]+ [A-Z]+ ")
_LOOPBACK = Address("http", "127.0.0.1", 0)
ASK_HOSTING = HttpRequest("GET", "/local/hosting", timeout_seconds=5)


class LocalServer(Endpoint):
    """Costs nothing until it is first located."""

    def __init__(self) -> None:
        super().__init__(_LOOPBACK)
        self.folder = LocalServerFolder(data_folder() / "local-server")
        self.log_path = log_folder() / "local-server.log"
        self._run: LocalAddress | None = None
        self._lease: BaseFileLock | None = None
        self._packages: list[HttpRequest] = []
        self._closed = False
        self._starting = threading.Lock()
        self._leasing = threading.Lock()

    @property
    def label(self) -> str:
        return "this computer's server"

    def locate(self) -> Address:
        return _address_of(self.current_run())

    def recover(self) -> bool:
        self._run = None
        return not self._closed

    def current_run(self) -> LocalAddress:
        """The running server, started first if there is none."""
        with self._starting:
            try:
                self._hold_lease()
                run = self._run
                if run is None or not self.folder.server_is_running() or run != self._announced():
                    run = self._run = self._attach()
                    self.address = _address_of(run)
                    self._add_packages_again(run)
            except OSError as error:
                raise self._failure(f"{error.strerror}: {error.filename}") from error
            return run

    def ask_as_owner(self, shape: type[T], call: HttpRequest) -> T:
        """For the `/local` routes, all of which can safely be repeated."""
        try:
            return _ask(self.current_run(), shape, call)
        except Unreachable:
            self.recover()
            return _ask(self.current_run(), shape, call)

    def add_package(self, path: Path) -> GameInfo:
        """Serves a game's folder or zip for as long as this launcher runs."""
        from launcher.packages.dependencies import path_to_serve
        from launcher.packages.errors import PackageError

        try:
            body = PackagePath(path=str(path_to_serve(path).resolve()))
        except PackageError as error:
            raise ClientError(str(error), Reason.INVALID) from error
        call = HttpRequest("POST", "/local/add_package", body=body, timeout_seconds=60)
        game = self.ask_as_owner(GameInfo, call)
        self._packages.append(call)
        return game

    def close(self) -> None:
        """The server ends by itself once no launcher needs it."""
        with self._leasing:
            self._closed = True
            if self._lease is not None:
                self._lease.release()

    def _hold_lease(self) -> None:
        with self._leasing:
            if self._closed:
                raise Unreachable("The launcher is closing.")
            self._lease = self._lease or self.folder.take_lease()

    def _attach(self) -> LocalAddress:
        deadline = time.monotonic() + _START_SECONDS
        child: subprocess.Popen[bytes] | None = None
        starts = 0
        while time.monotonic() < deadline:
            self._hold_lease()
            if self.folder.server_is_running():
                if (run := self._announced()) and _answers(run):
                    return run
            elif child is None or child.returncode is not None:
                # One that ends well met another server, which may have been on its way out.
                if child is not None and (child.returncode > 0 or starts == _MAX_STARTS):
                    raise self._failure(self._last_words() or f"exit code {child.returncode}")
                child = self._spawn()
                starts += 1
            time.sleep(0.03)
        raise self._failure(f"no answer within {_START_SECONDS} seconds")

    def _announced(self) -> LocalAddress | None:
        try:
            run = LocalAddress.model_validate_json(self.folder.address_file.read_bytes())
        except (OSError, ValidationError):
            return None
        if run.format > LocalAddress.model_fields["format"].default:
            raise Unreachable("A newer Cavoke Launcher is running here. Use it, or quit it first.")
        return run

    def _spawn(self) -> subprocess.Popen[bytes]:
        self.log_path.parent.mkdir(parents=True, exist_ok=True)
        is_long = self.log_path.exists() and self.log_path.stat().st_size > _MAX_LOG_BYTES
        with self.log_path.open("wb" if is_long else "ab") as log:
            root = self.folder.root
            child = start_detached(child_command("local-server", str(root)), log, root)
        threading.Thread(target=child.wait, name="local-server-reaper", daemon=True).start()
        return child

    def _add_packages_again(self, run: LocalAddress) -> None:
        for call in self._packages:
            try:
                _ask(run, GameInfo, call)
            except ClientError as error:
                _log.warning("A game could not be added again: %s", error)

    def _last_words(self) -> str:
        lines = self.log_path.read_text(encoding="utf-8", errors="replace").strip().splitlines()
        return _LOG_PREFIX.sub("", lines[-1])[:300].rstrip(".") if lines else ""

    def _failure(self, why: str) -> Unreachable:
        with suppress(OSError):
            # Its log may not have been written either.
            if shutil.disk_usage(self.folder.root).free < _LEAST_FREE_BYTES:
                advice = f"Free some space for {self.folder.root} and try again."
                return Unreachable(f"This computer's disk is full. {advice}")
        return Unreachable(
            f"This computer's server could not start ({why}). Its log is {self.log_path}"
        )


def _address_of(run: LocalAddress) -> Address:
    return replace(_LOOPBACK, port=run.port)


def _ask(run: LocalAddress, shape: type[T], call: HttpRequest) -> T:
    return ask_once(
        _address_of(run), shape, replace(call, headers={OWNER_KEY_HEADER: run.owner_key})
    )


def _answers(run: LocalAddress) -> bool:
    try:
        _ask(run, HostingStatus, ASK_HOSTING)
    except ClientError:
        return False
    return True
