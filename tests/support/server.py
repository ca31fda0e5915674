"""A static server for built sites, which can also be slow, compress, or misbehave on request."""

import functools
import gzip
import mimetypes
import re
import socket
import threading
import time
from dataclasses import dataclass
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import unquote, urlsplit

COMPRESSIBLE = re.compile(r"\.(html|css|m?js|json|svg|xml|wasm|webmanifest|txt)$")


@dataclass(frozen=True)
class Link:
    """A connection's speed, shared by all requests, and the delay of a round trip."""

    bits_per_second: float
    round_trip: float


class SiteServer(ThreadingHTTPServer):
    """Serves `folder` at `url`. Every attribute may be changed while it runs.

    `faults` maps a pattern for paths to one of `missing`, `truncated` (a short body under an
    honest length), `cut` (the connection drops), `corrupt`, `stalled` or `wrong type`.
    """

    daemon_threads = True
    request_queue_size = 128

    def __init__(self, folder, path="/klondike/", *, link=None, compress=False, max_age=0):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.folder = Path(folder)
        self.path = path
        self.origin = f"http://127.0.0.1:{self.server_port}"
        self.url = self.origin + path
        self.link = link
        self.compress = compress
        self.max_age = max_age
        self.faults = {}
        self.unreachable = False
        self.requests = []
        self.sent = {}
        self.closing = threading.Event()
        self._link_lock = threading.Lock()
        self._link_free_at = 0.0
        threading.Thread(target=self.serve_forever, args=(0.05,), daemon=True).start()

    def server_close(self):
        self.closing.set()
        self.shutdown()
        super().server_close()

    def handle_error(self, request, client_address):
        """Browsers hang up whenever a page closes."""

    def wait_for_link(self, size):
        with self._link_lock:
            start = max(self._link_free_at, time.monotonic() - 0.005)
            self._link_free_at = until = start + size * 8 / self.link.bits_per_second
        time.sleep(max(0, until - time.monotonic()))


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


@functools.cache
def gzipped(content):
    return gzip.compress(content, 6, mtime=0)


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def log_message(self, *_):
        pass

    def setup(self):
        super().setup()
        if self.server.link:
            time.sleep(self.server.link.round_trip)  # The handshake.

    def do_GET(self):
        server = self.server
        if server.unreachable:
            self.close_connection = True
            return
        path = unquote(urlsplit(self.path).path)
        name = path.removeprefix(server.path)
        server.requests.append(name)
        fault = next((kind for key, kind in server.faults.items() if re.search(key, name)), None)
        file = server.folder / name
        if file.is_dir():
            file /= "index.html"
        inside = path.startswith(server.path) and ".." not in name.split("/")
        if fault == "missing" or not inside or not file.is_file():
            self.send_error(404)
            return
        body = file.read_bytes()
        if name.endswith("sitemap.xml"):
            # Instant navigation needs the sitemap to name this very port.
            body = re.sub(rb"(?<=<loc>)https?://[^/]+", server.origin.encode(), body)
        if fault == "truncated":
            body = body[: len(body) // 2]
        elif fault == "corrupt":
            body = body[:-1] + bytes([body[-1] ^ 1])
        self.send_response(200)
        kind = "text/plain" if fault == "wrong type" else mimetypes.guess_type(file)[0]
        self.send_header("Content-Type", kind or "application/octet-stream")
        self.send_header("Cache-Control", f"max-age={server.max_age}")
        if server.compress and COMPRESSIBLE.search(file.name):
            body = gzipped(body)
            self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Length", str(len(body)))
        if server.link:
            time.sleep(server.link.round_trip)
        self.end_headers()
        if fault in ("cut", "stalled"):
            body = body[: len(body) // 2]
            self.close_connection = True
        self._write(body)
        server.sent[name] = len(body)
        if fault == "stalled":
            server.closing.wait()

    def _write(self, body):
        start = 0
        while start < len(body):
            piece = body[start : start + 4096] if self.server.link else body[start:]
            if self.server.link:
                self.server.wait_for_link(len(piece))
            self.wfile.write(piece)
            start += len(piece)
