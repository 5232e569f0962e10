"""A static host on loopback that behaves like GitHub Pages, and can be made to misbehave."""

import gzip
import threading
from functools import lru_cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import urlsplit

from pageone.tools.serve import content_type


@lru_cache(maxsize=64)
def compressed(content):
    return gzip.compress(content, 6)


class Hosting(ThreadingHTTPServer):
    request_queue_size = 64

    def __init__(self, sites, *, compress=False):
        """`sites` maps a path such as /a/b/ to its files."""
        super().__init__(("127.0.0.1", 0), Handler)
        self.sites = dict(sites)
        self.compress = compress
        self.origin = f"http://127.0.0.1:{self.server_port}"
        self.sent = []  # (path, status, bytes)
        self.cut_off = lambda path: False
        self.held = lambda path: False
        self.release = threading.Event()
        self.content_type = content_type
        threading.Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()

    def __exit__(self, *exception):
        self.release.set()
        self.shutdown()
        self.server_close()

    def handle_error(self, request, address):
        """A browser may hang up at any time."""


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        host, path = self.server, urlsplit(self.path).path
        prefix = max((prefix for prefix in host.sites if path.startswith(prefix)), key=len, default="")
        name = path.removeprefix(prefix) or "index.html"
        content = host.sites.get(prefix, {}).get(name)
        if content is None:
            host.sent.append((path, 404, 0))
            self.send_error(404)
            return
        self.send_response(200)
        if host.compress and not name.endswith((".bin", ".png")):
            content = compressed(content)
            self.send_header("Content-Encoding", "gzip")
        host.sent.append((path, 200, len(content)))
        self.send_header("Content-Type", host.content_type(name))
        self.send_header("Content-Length", str(len(content)))
        self.send_header("Cache-Control", "max-age=600")
        self.end_headers()
        half = len(content) // 2
        self.wfile.write(content[:half])
        if host.held(path):
            host.release.wait()
        if not host.cut_off(path):
            self.wfile.write(content[half:])

    def log_message(self, *args):
        pass


def is_wasm(path):
    return path.endswith(".wasm")
