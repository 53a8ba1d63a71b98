"""Starts WebKitGTK or Firefox, as the system installed them, and gives both the same commands."""

import os
import shutil
import signal
import socket
import subprocess
import sys
import time
from base64 import b64decode
from contextlib import ExitStack, contextmanager
from pathlib import Path
from unittest.mock import patch

import requests

from tests.serving import write_files

PATIENCE = 60
# A style for the browser's own toolbar, which is otherwise wider than a phone.
NARROW = "* { min-width: 0; padding: 0; margin: 0 }"


def until(look, what, why=str):
    """The first true thing that `look` gives. If none comes, `why` adds to the failure."""
    deadline = time.monotonic() + PATIENCE
    while not (seen := look()):
        assert time.monotonic() < deadline, f"Waited in vain for {what}. {why()}"
        time.sleep(0.05)
    return seen


@contextmanager
def running(*command, **how):
    """A process, which takes its children with it when it ends."""
    with subprocess.Popen(command, start_new_session=True, **how) as process:
        try:
            yield process
        finally:
            os.killpg(process.pid, signal.SIGTERM)


def listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as server:
        return server.getsockname()[1]


class WebKit:
    """WebKitWebDriver speaks plain WebDriver, over HTTP. It has no touch, and needs a screen."""

    name, pointer = "WebKit", "mouse"
    downloads = None  # it would ask where to save

    @staticmethod
    def binary():
        return next(Path("/usr/lib").glob("*/webkit2gtk-4.1/MiniBrowser"), None)

    @classmethod
    def missing(cls):
        found = {
            "webkit2gtk-driver": shutil.which("WebKitWebDriver"),
            "libwebkit2gtk-4.1-0": cls.binary(),
            "xvfb": shutil.which("Xvfb"),
        }
        return [package for package, there in found.items() if not there]

    @contextmanager
    def started(self, folder, *, dark=False):
        port = free_port()
        write_files(folder, {".config/gtk-3.0/gtk.css": NARROW})
        with ExitStack() as stack:
            log = stack.enter_context((folder / "browser.log").open("w"))
            screen = stack.enter_context(
                running("Xvfb", "-displayfd", "1", stdout=subprocess.PIPE, stderr=log, text=True)
            )
            env = {
                "PATH": os.environ["PATH"],
                "HOME": str(folder),
                "LANG": "C.UTF-8",
                "DISPLAY": f":{screen.stdout.readline().strip()}",
                "GTK_THEME": "Adwaita:dark" if dark else "Adwaita",
                "NO_AT_BRIDGE": "1",
                # Imitating a graphics card, and optimising wasm, would take most of the time.
                "WEBKIT_DISABLE_COMPOSITING_MODE": "1",
                "WEBKIT_SKIA_ENABLE_CPU_RENDERING": "1",
                "JSC_useOMGJIT": "0",
            }
            stack.enter_context(
                running("WebKitWebDriver", f"--port={port}", env=env, stdout=log, stderr=log)
            )
            until(lambda: listening(port), "WebKitWebDriver to start")
            self.http = stack.enter_context(requests.Session())
            self.http.trust_env = False  # no proxy
            self.address = f"http://127.0.0.1:{port}/session"
            options = {"binary": str(self.binary()), "args": ["--automation"]}
            wanted = {"alwaysMatch": {"webkitgtk:browserOptions": options}}
            session = self._send("", {"capabilities": wanted})
            self.address += f"/{session['sessionId']}"
            self.version = session["capabilities"]["browserVersion"]
            yield self

    def _send(self, path, body=None):
        method = "GET" if body is None else "POST"
        reply = self.http.request(method, self.address + path, json=body, timeout=2 * PATIENCE)
        assert reply.ok, reply.text
        return reply.json()["value"]

    def navigate(self, url):
        self._send("/url", {"url": url})

    def refresh(self):
        self._send("/refresh", {})

    def execute(self, script, args):
        return self._send("/execute/sync", {"script": script, "args": args})

    def perform(self, source):
        self._send("/actions", {"actions": [source]})

    def resize(self, width, height):
        self._send("/window/rect", {"width": width, "height": height})

    def screenshot(self):
        return b64decode(self._send("/screenshot"))


class Firefox:
    """Firefox's own WebDriver server is Marionette, so it needs no geckodriver."""

    name, pointer = "Firefox", "touch"

    @staticmethod
    def binary():
        """Not Ubuntu's snap, which cannot read a profile in a temporary folder."""
        paths = (Path(p).resolve() for p in map(shutil.which, ("firefox-esr", "firefox")) if p)
        return next((path for path in paths if path.with_name("application.ini").exists()), None)

    @classmethod
    def missing(cls):
        return [] if sys.platform == "linux" and cls.binary() else ["firefox-esr"]

    @contextmanager
    def started(self, folder, *, dark=False):
        from marionette_driver.marionette import Marionette  # noqa: PLC0415 (only Linux has it)

        self.downloads = folder
        write_files(folder, {"profile/chrome/userChrome.css": NARROW.replace(";", " !important;")})
        prefs = {  # Marionette's own turn off updates, telemetry and the like
            "network.dns.disabled": True,
            "gfx.webrender.software": True,
            "javascript.options.wasm_optimizingjit": False,
            "toolkit.legacyUserProfileCustomizations.stylesheets": True,
            "widget.gtk.overlay-scrollbars.enabled": True,
            "ui.useOverlayScrollbars": 1,
            "ui.systemUsesDarkTheme": int(dark),
            "dom.w3c_touch_events.enabled": 1,
            # On a busy machine, a tap must not become a long press.
            "apz.max_tap_time": 1000 * PATIENCE,
            "ui.click_hold_context_menus.delay": 1000 * PATIENCE,
            "browser.download.folderList": 2,
            "browser.download.dir": str(folder),
            "browser.download.alwaysOpenPanel": False,
        }
        with patch.dict(os.environ, HOME=str(folder), MOZ_REMOTE_SETTINGS_DEVTOOLS="1"):
            self.client = Marionette(
                bin=str(self.binary()),
                app="fxdesktop",
                port=0,
                headless=True,
                prefs=prefs,
                profile=str(folder / "profile"),
                workspace=str(folder),
                gecko_log=str(folder / "browser.log"),
            )
        try:
            self.version = self.client.start_session()["browserVersion"]
            yield self
        finally:
            self.client.cleanup()
            del self.client  # so that it removes its profile now

    def navigate(self, url):
        self.client.navigate(url)

    def refresh(self):
        self.client.refresh()

    def execute(self, script, args):
        return self.client.execute_script(script, args, sandbox=None)

    def perform(self, source):
        self.client.actions.perform([source])

    def resize(self, width, height):
        self.client.set_window_rect(width=width, height=height)

    def screenshot(self):
        return self.client.screenshot(format="binary", full=False)


ENGINES = [WebKit, Firefox]


def absence(engine):
    """Why this system cannot test an engine, or nothing if it can."""
    if missing := engine.missing():
        return f"{engine.name} is NOT TESTED here. It needs Linux, with: {' '.join(missing)}"
    return None
