"""A plain file server on loopback, with no headers that a static host would lack."""

from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any


class _Handler(SimpleHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    # The Windows registry sometimes calls JavaScript plain text.
    extensions_map = {".js": "text/javascript"}  # noqa: RUF012 - as in the base class

    def log_message(self, *_: Any) -> None:
        pass

    def handle(self) -> None:
        try:  # noqa: SIM105
            super().handle()
        except ConnectionError:
            pass  # a stopped worker drops its downloads


class Server(ThreadingHTTPServer):
    request_queue_size = 64

    def __init__(self, folder: Path, port: int = 0) -> None:
        super().__init__(("127.0.0.1", port), partial(_Handler, directory=str(folder)))
        self.address = f"http://127.0.0.1:{self.server_port}/"
