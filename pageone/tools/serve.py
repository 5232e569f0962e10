"""Serves the site from memory, on loopback only."""

import errno
import sys
import webbrowser
from collections.abc import Mapping
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import urlsplit

from pageone.tools import ToolError

# Saves belong to an origin, so the port stays the same from run to run.
USUAL_PORT = 8421

# Python's own guess follows the system, and on Windows can be text/plain for a module.
_TYPES = {
    "html": "text/html; charset=utf-8",
    "css": "text/css; charset=utf-8",
    "js": "text/javascript; charset=utf-8",
    "mjs": "text/javascript; charset=utf-8",
    "txt": "text/plain; charset=utf-8",
    "wasm": "application/wasm",
    "webmanifest": "application/manifest+json",
    "svg": "image/svg+xml",
    "png": "image/png",
}


def content_type(name: str) -> str:
    return _TYPES.get(name.rpartition(".")[2], "application/octet-stream")


class Server(ThreadingHTTPServer):
    allow_reuse_address = sys.platform != "win32"  # there it would let two servers share a port

    def __init__(self, port: int) -> None:
        self.files: Mapping[str, bytes] = {}
        try:
            super().__init__(("127.0.0.1", port), _Handler)
        except OSError as error:
            why = "is in use" if error.errno == errno.EADDRINUSE else f"cannot be used ({error.strerror})"
            raise ToolError(f"Port {port} {why}: choose another with `serve --port N`.") from None

    def handle_error(self, request: object, client_address: object) -> None:
        print(f"A download was dropped: {sys.exception()}", file=sys.stderr)

    def run(self, *, open_browser: bool) -> None:
        address = f"http://127.0.0.1:{self.server_port}/"
        print(f"Page One is at {address} (Ctrl-C stops the server)", flush=True)
        if open_browser:
            webbrowser.open(address)
        self.serve_forever()


class _Handler(BaseHTTPRequestHandler):
    server: Server

    def do_GET(self) -> None:
        self.wfile.write(self._send_headers())

    def do_HEAD(self) -> None:
        self._send_headers()

    def _send_headers(self) -> bytes:
        """Sends the status and the headers, and returns the body that belongs after them."""
        name = urlsplit(self.path).path.removeprefix("/") or "index.html"
        content = self.server.files.get(name)
        if content is None:
            self.send_error(404)
            return b""
        self.send_response(200)
        self.send_header("Content-Type", content_type(name))
        self.send_header("Content-Length", str(len(content)))
        self.send_header("Cache-Control", "max-age=31536000, immutable" if "/" in name else "no-cache")
        self.end_headers()
        return content

    def log_message(self, format: str, *args: object) -> None:
        """Logs nothing, because a line for each file would push the address off the screen."""
