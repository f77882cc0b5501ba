"""A TCP proxy on loopback whose connections a test can cut, freeze and restore."""

import socket
import socketserver
import threading
from contextlib import suppress


class _Server(socketserver.ThreadingTCPServer):
    daemon_threads = True
    # Past the default of five, a connection has to wait a second or more.
    request_queue_size = 128


class CuttableProxy:
    """Use as a context manager, and connect to `url` in place of the server on `target_port`."""

    def __init__(self, target_port):
        self.target_port = target_port
        # As some firewalls do: plain requests pass, and upgrades are refused.
        self.blocks_websockets = False
        # Requests arrive, and their answers are lost.
        self.drops_answers = False
        self._is_cut = False
        self._flowing = threading.Event()
        self._flowing.set()
        self._sockets = set()
        self._server = _Server(("127.0.0.1", 0), self._relay)
        self.port = self._server.server_address[1]
        self.url = f"http://127.0.0.1:{self.port}"

    def cut(self):
        """Closes every connection, and each new one until `restore`."""
        self._is_cut = True
        _shut(*self._sockets)
        self._flowing.set()

    def freeze(self):
        """Connections stay open and carry nothing, as when a cable is pulled."""
        self._flowing.clear()

    def restore(self):
        self._is_cut = self.drops_answers = False
        self._flowing.set()

    def _relay(self, client, *_):
        if self._is_cut:
            return
        with suppress(OSError), socket.create_connection(("127.0.0.1", self.target_port)) as server:
            self._sockets |= {client, server}
            if not self._is_cut:
                answers = threading.Thread(target=self._pump, args=[server, client, True])
                answers.daemon = True
                answers.start()
                self._pump(client, server, False)
                answers.join()
            self._sockets -= {client, server}

    def _pump(self, source, sink, are_answers):
        with suppress(OSError):
            while chunk := source.recv(65536):
                self._flowing.wait()
                if self.blocks_websockets and b"upgrade: websocket" in chunk.lower():
                    source.sendall(b"HTTP/1.1 403 Forbidden\r\nContent-Length: 0\r\n\r\n")
                    break
                if not (are_answers and self.drops_answers):
                    sink.sendall(chunk)
        self._flowing.wait()
        _shut(source, sink)

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, args=[0.02], daemon=True).start()
        return self

    def __exit__(self, *error):
        self.cut()
        self._server.shutdown()
        self._server.server_close()


def _shut(*sockets):
    for each in sockets:
        with suppress(OSError):
            each.shutdown(socket.SHUT_RDWR)
