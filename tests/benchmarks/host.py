"""A loopback host that behaves as GitHub Pages does: gzip, and ten minutes of caching."""

import gzip
import mimetypes
import threading
import time
from contextlib import ExitStack
from functools import cache
from pathlib import Path
from typing import NamedTuple

from tests.serving import QuietHandler, served


class Link(NamedTuple):
    bytes_a_second: float
    latency: float


FOUR_G = Link(9e6 / 8, 0.170)
CHUNK = 16_384


@cache
def gzipped(path):
    return gzip.compress(path.read_bytes(), 6)


class Host(ExitStack):
    """`sent` has the time, size and path of each response.

    The server does any throttling itself, so that it also holds for a worker's requests.
    """

    def __init__(self, folder, link=None):
        super().__init__()
        for path in folder.rglob("*"):  # compress first, so that no visit waits for it
            if path.is_file():
                gzipped(path)
        self.sent = sent = []
        wire = threading.Lock()

        class Handler(QuietHandler):
            protocol_version = "HTTP/1.1"
            disable_nagle_algorithm = True

            def do_GET(self):
                path = Path(self.translate_path(self.path))
                path = path / "index.html" if path.is_dir() else path
                if not path.is_file():
                    return self.send_error(404)
                fresh = "If-None-Match" in self.headers
                body = b"" if fresh else gzipped(path)
                sent.append((time.time() * 1000, len(body), self.path))
                time.sleep(link.latency if link else 0)
                self.send_response(304 if fresh else 200)
                self.send_header("Cache-Control", "max-age=600")
                self.send_header("ETag", '"unchanged"')
                if not fresh:
                    self.send_header("Content-Type", mimetypes.guess_type(path)[0] or "text/plain")
                    self.send_header("Content-Encoding", "gzip")
                    self.send_header("Content-Length", str(len(body)))
                self.end_headers()
                return self.trickle(body) if link else self.wfile.write(body)

            def trickle(self, body):
                for at in range(0, len(body), CHUNK):
                    with wire:
                        time.sleep(len(body[at : at + CHUNK]) / link.bytes_a_second)
                    self.wfile.write(body[at : at + CHUNK])

        self.root = self.enter_context(served(folder, Handler))
