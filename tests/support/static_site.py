"""A plain web host for a folder."""

import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer


@contextmanager
def serve_folder(folder, asked=None):
    """Yields its loopback address. The path of each request is added to the list `asked`."""

    class Files(SimpleHTTPRequestHandler):
        def log_request(self, *arguments):
            if asked is not None:
                asked.append(self.path)

        def log_message(self, *arguments):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Files, directory=folder)) as host:
        threading.Thread(target=host.serve_forever, args=(0.02,), daemon=True).start()
        try:
            yield f"http://127.0.0.1:{host.server_port}"
        finally:
            host.shutdown()
