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


def write_files(folder, files):
    """The folder, with each text of `files` written at its name."""
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, "utf-8")
    return folder


def contents(folder):
    paths = (path for path in folder.rglob("*") if path.is_file())
    return {p.relative_to(folder).as_posix(): p.read_text("utf-8", "replace") for p in paths}


class QuietHandler(SimpleHTTPRequestHandler):
    def log_message(self, *args):
        pass


class Caching(QuietHandler):
    def end_headers(self):
        self.send_header("Cache-Control", "max-age=3600")
        super().end_headers()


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


def launch_options(programs=("chromium",)):
    """The first of these that is on PATH, or else Playwright's own Chromium."""
    return {"executable_path": next(filter(None, map(shutil.which, programs)), None)}
