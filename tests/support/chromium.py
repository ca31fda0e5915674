"""Finding or installing Chromium, and pages that notice what a reader should never meet."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path
from urllib.parse import urlsplit

from tests.support.sites import ROOT

_NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome")
_USUAL_PLACES = (
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "C:/Program Files/Google/Chrome/Application/chrome.exe",
)
# Debian's build without a window: half the work for each page that a test opens.
_SHELL = "chromium-headless-shell"
_APT_UPDATE = ["apt-get", "update", "-q"]
_APT_INSTALL = ["apt-get", "install", "-qy", "--no-install-recommends", "fonts-dejavu-core"]
NO_ROOM = "if (navigator.storage) navigator.storage.estimate = async () => ({quota: 0})"
NO_STORAGE = """
for (const name of ['localStorage', 'sessionStorage', 'indexedDB', 'BroadcastChannel']) {
    Object.defineProperty(window, name, {get() { throw new Error('Storage is denied') }});
}"""
PHONE = {
    "viewport": {"width": 360, "height": 740},
    "device_scale_factor": 2,
    "is_mobile": True,
    "has_touch": True,
}


def find_chromium(playwright):
    """The path of a Chromium, or None."""
    candidates = (
        [os.environ["CHROMIUM"]]
        if os.environ.get("CHROMIUM")
        else [*map(shutil.which, _NAMES), *_USUAL_PLACES, playwright.chromium.executable_path]
    )
    return next((path for path in candidates if path and _runs(path)), None)


def _runs(path):
    if not Path(path).is_file():
        return False
    # Ubuntu's chromium-browser may be only a script that asks for a snap.
    return (
        os.name == "nt" or not subprocess.run([path, "--version"], capture_output=True).returncode
    )


def ensure_chromium(playwright):
    """The path of a Chromium, installed first if there is none."""
    installers = [[[sys.executable, "-m", "playwright", "install", "--no-shell", "chromium"]]]
    if _can_use_apt():
        # The system's package brings the libraries that a browser needs, so it goes first.
        installers[0][0].append("--with-deps")
        installers.insert(0, [_APT_UPDATE, [*_APT_INSTALL, "chromium"]])
    while not (path := find_chromium(playwright)):
        if not installers or os.environ.get("CHROMIUM"):
            raise RuntimeError(
                "The browser tests need Chromium, and none was found or could be installed. "
                "Install Chromium or Chrome, or set CHROMIUM to the path of one."
            )
        _run_installer(installers.pop(0))
    return path


def ensure_test_browser(playwright):
    """The path of the headless shell where the system has one, or else of any Chromium."""
    if os.environ.get("CHROMIUM"):
        return ensure_chromium(playwright)
    if not shutil.which(_SHELL) and _can_use_apt():
        _run_installer([_APT_UPDATE, [*_APT_INSTALL, _SHELL]])
    return shutil.which(_SHELL) or ensure_chromium(playwright)


def _can_use_apt():
    return shutil.which("apt-get") and os.geteuid() == 0


def _run_installer(commands):
    for command in commands:
        subprocess.run(command, env=os.environ | {"DEBIAN_FRONTEND": "noninteractive"})


def launch(playwright):
    """A headless Chromium that is as fast as a reader's, for measurements."""
    return playwright.chromium.launch(
        executable_path=ensure_chromium(playwright), args=["--disable-gpu"]
    )


def launch_for_tests(playwright):
    """A headless Chromium that spends little on a page that lives for seconds."""
    return playwright.chromium.launch(
        executable_path=ensure_test_browser(playwright),
        # Most pages close before the optimising compiler has repaid its work on Pyodide.
        args=["--disable-gpu", "--js-flags=--liftoff-only"],
    )


class Tabs:
    """Opens pages, each with its own storage, and collects their errors and outside requests."""

    def __init__(self, browser):
        self._browser = browser
        self._contexts = []
        self._problems = []
        self._expected = []

    def open(self, *, keeps_replies=False, **options):
        """A new page. The options are those of Playwright's `new_context`.

        Unless it `keeps_replies`, it reports no room for them. Play then does not make them, so
        which moves wait for the engine never depends on how long a page stood idle.
        """
        defaults = {"viewport": {"width": 1280, "height": 900}, "service_workers": "block"}
        context = self._browser.new_context(**(defaults | options))
        self._contexts.append(context)
        if not keeps_replies:
            context.add_init_script(NO_ROOM)
        context.on("console", self._on_console)
        context.on("weberror", self._on_error)
        context.on("request", self._on_request)
        return context.new_page()

    def expect_error(self, pattern):
        """Let errors that match a regular expression pass."""
        self._expected.append(pattern)

    def close(self):
        """Close every page, and fail if any had a problem that was not expected."""
        for context in self._contexts:
            context.close()
        unexpected = [
            problem
            for problem in self._problems
            if not any(re.search(pattern, problem) for pattern in self._expected)
        ]
        assert not unexpected, "\n".join(unexpected)

    def _on_error(self, event):
        self._problems.append(f"uncaught: {event.error}\n{event.error.stack}")

    def _on_console(self, message):
        if message.type == "error":
            self._problems.append(f"console: {message.text} ({message.location['url']})")

    def _on_request(self, request):
        address = urlsplit(request.url)
        if address.scheme in ("http", "https") and address.hostname != "127.0.0.1":
            self._problems.append(f"third-party request: {request.url}")


def axe_violations(page):
    """What axe-core finds wrong with the page as it stands, a line for each element."""
    # Looked for as Node would: in playground/ or any folder above it.
    folders = (ROOT / "playground", ROOT, *ROOT.parents)
    scripts = (folder / "node_modules/axe-core/axe.min.js" for folder in folders)
    script = next(filter(Path.is_file, scripts), None)
    assert script, "axe-core is not installed: run `npm ci` in playground/."
    if not page.evaluate("'axe' in window"):
        page.evaluate(script.read_text(encoding="utf-8"))
    results = page.evaluate("axe.run({resultTypes: ['violations']})")
    return [
        f"{rule['impact']} {rule['id']}: {node['target']} {node['failureSummary']}"
        for rule in results["violations"]
        for node in rule["nodes"]
    ]


if __name__ == "__main__":
    from playwright.sync_api import sync_playwright

    with sync_playwright() as driver:
        try:
            print("Chromium:", ensure_test_browser(driver))
        except RuntimeError as error:
            sys.exit(str(error))
