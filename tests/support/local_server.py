"""The real server that a launcher starts for "This computer", with its owner's routes."""

import os
import subprocess
from contextlib import ExitStack, contextmanager
from types import SimpleNamespace

import requests

from launcher.protocol.local import OWNER_KEY_HEADER, HostingStatus, LocalAddress
from launcher.system.children import child_command
from launcher.system.local_server_folder import LocalServerFolder
from tests.support.closed_network import require_closed_network
from tests.support.waiting import wait_for


@contextmanager
def local_server(root, **tuning):
    """`host(room)` hosts it and gives a `GuestPort`, and `as_owner` calls a `/local` route."""
    folder = LocalServerFolder(root)
    lease = folder.take_lease()
    options = {f"CAVOKE_{name.upper()}": str(value) for name, value in tuning.items()}
    command = child_command("local-server", str(root))
    process = subprocess.Popen(command, env={**os.environ, **options})
    secret, ports = os.urandom(32).hex(), ExitStack()
    try:
        wait_for(folder.address_file.exists, seconds=60)
        address = LocalAddress.model_validate_json(folder.address_file.read_bytes())
        url = f"http://127.0.0.1:{address.port}"

        def as_owner(route, **body):
            headers = {OWNER_KEY_HEADER: address.owner_key}
            return requests.post(f"{url}/local/{route}", json=body, headers=headers).json()

        def start_hosting(room, launcher_pid=process.pid):
            require_closed_network()
            request = {"room_id": room["room_id"], "launcher_pid": launcher_pid, "secret": secret}
            return HostingStatus(**as_owner("start_hosting", interface="127.0.0.1", **request))

        def host(room, *launcher_pid):
            status = start_hosting(room, *launcher_pid)
            from tests.support.guest_port import GuestPort

            return ports.enter_context(GuestPort(status))

        def status():
            headers = {OWNER_KEY_HEADER: address.owner_key}
            return HostingStatus(**requests.get(f"{url}/local/hosting", headers=headers).json())

        yield SimpleNamespace(
            url=url,
            pid=address.pid,
            data=root / "data",
            as_owner=as_owner,
            start_hosting=start_hosting,
            host=host,
            status=status,
        )
    finally:
        ports.close()
        lease.release()
        assert process.wait(30) == 0
