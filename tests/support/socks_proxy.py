"""A SOCKS 5 proxy that leads every name to this computer."""

import select
import socket
import threading
from contextlib import suppress
from socketserver import BaseRequestHandler, ThreadingTCPServer


class SocksProxy(ThreadingTCPServer):
    """Use as a context manager. `ports` maps a port that is asked for to the one that is used."""

    daemon_threads = True

    def __init__(self, ports):
        super().__init__(("127.0.0.1", 0), _Relay)
        self.address = f"127.0.0.1:{self.server_address[1]}"
        self.ports, self.asked = ports, []
        threading.Thread(target=self.serve_forever, args=[0.02], daemon=True).start()

    def __exit__(self, *error):
        self.shutdown()
        self.server_close()


class _Relay(BaseRequestHandler):
    def handle(self):
        def take(count):
            return self.request.recv(count, socket.MSG_WAITALL)

        take(take(2)[1])
        self.request.sendall(b"\5\0")
        name, port = take(take(5)[4]).decode(), int.from_bytes(take(2))
        self.server.asked.append(name)
        if port not in self.server.ports:
            self.request.sendall(b"\5\5\0\1" + bytes(6))
            return
        with (
            socket.create_connection(("127.0.0.1", self.server.ports[port])) as far,
            suppress(OSError),
        ):
            self.request.sendall(b"\5\0\0\1" + bytes(6))
            others = {far: self.request, self.request: far}
            while data := (ready := select.select(list(others), [], [])[0][0]).recv(2**16):
                others[ready].sendall(data)
