"""Build the site, serve it on loopback, and launch the browser that reads it."""

import shutil
import subprocess
import sys
import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer


def tallgrass(*args, **how):
    command = [sys.executable, "-m", "tallgrass", *map(str, args)]
    return subprocess.run(command, capture_output=True, encoding="utf-8", check=False, **how)


def build(out, *args):
    run = tallgrass("build", "--out", out, *args)
    assert run.returncode == 0, run.stderr
    return out


class QuietHandler(SimpleHTTPRequestHandler):
    def log_message(self, *args):
        pass


class Server(ThreadingHTTPServer):
    request_queue_size = 64

    def handle_error(self, request, client_address):
        if not isinstance(sys.exception(), ConnectionError):  # a browser may hang up at any time
            super().handle_error(request, client_address)


@contextmanager
def served(folder, handler=QuietHandler, port=0):
    """Yields the address of a folder, ending in a slash."""
    with Server(("127.0.0.1", port), partial(handler, directory=str(folder))) as server:
        threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/"
        finally:
            server.shutdown()


def launch_options():
    """A Chromium on PATH, or else Playwright's own."""
    return {"executable_path": shutil.which("chromium")}
