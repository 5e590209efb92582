"""A plain file server, as unhelpful as a host may be: no routes, no headers, few known types."""

import gzip
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import urlsplit

TYPES = {
    ".html": "text/html",
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
}
COMPRESSED = {*TYPES, ".json"}


class StaticHost:
    """Serves each folder of `sites` under its path. `sent` lists each answer's path and size."""

    def __init__(self, sites, compress=False):
        self.sites = sites
        self.compress = compress
        self.sent = []
        self.cuts = lambda path: False
        self.rewrite = lambda path, body: body
        self.port = 0
        self.start()

    def url(self, path="/jeux/carnet/"):
        return f"http://localhost:{self.port}{path}"

    def start(self):
        self._server = ThreadingHTTPServer(("127.0.0.1", self.port), _Handler, False)
        self._server.host = self
        self._server.request_queue_size = 64
        self._server.handle_error = lambda *_: None
        self._server.server_bind()
        self._server.server_activate()
        self.port = self._server.server_address[1]
        threading.Thread(target=self._server.serve_forever, args=[0.02], daemon=True).start()

    def stop(self):
        self._server.shutdown()
        self._server.server_close()

    def file_at(self, path):
        for prefix, folder in self.sites.items():
            if path.startswith(prefix):
                file = Path(folder, path.removeprefix(prefix) or "index.html")
                return file if file.is_file() else None
        return None


class _Handler(BaseHTTPRequestHandler):
    # Browsers ignore an ETag over HTTP/1.0.
    protocol_version = "HTTP/1.1"

    def do_GET(self):
        host, path = self.server.host, urlsplit(self.path).path
        file = host.file_at(path)
        if file is None:
            self.send_error(404)
            return
        body = host.rewrite(path, file.read_bytes())
        tag = f'"{hash(body)}"'
        unchanged = self.headers["If-None-Match"] == tag
        self.send_response(304 if unchanged else 200)
        self.send_header("Connection", "close")
        self.send_header("ETag", tag)
        self.send_header("Content-Type", TYPES.get(file.suffix, "application/octet-stream"))
        if unchanged:
            body = b""
        else:
            if host.compress and file.suffix in COMPRESSED:
                body = gzip.compress(body, 6)
                self.send_header("Content-Encoding", "gzip")
            self.send_header("Content-Length", len(body))
        head = sum(map(len, self._headers_buffer))
        self.end_headers()
        if host.cuts(path):
            body = body[: len(body) // 2]
        host.sent.append((path, head + len(body)))
        self.wfile.write(body)

    def log_message(self, *_):
        pass
