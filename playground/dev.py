"""Sets the project up and runs it. Needs only Python 3.11 or newer, and Node 20 or newer.

python3 playground/dev.py serve [OPTIONS]        the site, rebuilt as you edit
python3 playground/dev.py test [PYTEST ARGS]     the tests
python3 playground/dev.py test-slow [ARGS]       other browsers, nginx, installs, Python 3.14
python3 playground/dev.py check                  the linters and the type checkers
python3 playground/dev.py bench NAME [ARGS]      a script of tests/benchmarks/
python3 playground/dev.py make NAME [ARGS]       a script of playground/tools/: shipped data
"""

from __future__ import annotations

import hashlib
import os
import shutil
import signal
import socket
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

PLAYGROUND = Path(__file__).resolve().parent
ROOT = PLAYGROUND.parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
NODE_REMEDY = "Install Node 20 or newer, with npm, from https://nodejs.org/ and try again."


def require_prerequisites() -> None:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit(
            f"This is Python {sys.version.split()[0]}. "
            "Install Python 3.11 or newer from https://www.python.org/ and run this with it."
        )
    for program in ("node", "npm"):
        if not shutil.which(program):
            sys.exit(f"{program} is not on the PATH. {NODE_REMEDY}")
    version = subprocess.run(["node", "--version"], capture_output=True, text=True).stdout.strip()
    major = version.lstrip("v").partition(".")[0]
    if not major.isdigit() or int(major) < 20:
        sys.exit(f"This is Node {version or 'of no known version'}. {NODE_REMEDY}")


def install(stamp: Path, inputs: list[Path], command: list[str | Path], what: str) -> None:
    """Run an installer, unless it has already succeeded with these inputs in this place."""
    state = hashlib.sha256(bytes(ROOT) + b"".join(map(Path.read_bytes, inputs))).hexdigest()
    if stamp.is_file() and stamp.read_text() == state:
        return
    print(f"Installing {what}...", flush=True)
    if subprocess.run(command, cwd=ROOT).returncode:
        sys.exit(f"Could not install {what}. Check the network, then run this again.")
    stamp.write_text(state)


def set_up_python(group: str) -> None:
    """Install one of the lists in requirements/, and the project itself, into .venv."""
    made = VENV / "made"
    if not (made.is_file() and PYTHON.is_file()):
        if subprocess.run([sys.executable, "-m", "venv", "--clear", VENV]).returncode:
            sys.exit(
                "Python could not make a virtual environment. "
                "On Debian or Ubuntu, run `sudo apt install python3-venv` and try again."
            )
        made.touch()
    pins = PLAYGROUND / "requirements" / f"{group}.txt"
    pip: list[str | Path] = [PYTHON, "-m", "pip", "install", "-qq", "--disable-pip-version-check"]
    command = [*pip, "-r", pins, "-e", "."]
    install(VENV / group, [pins, ROOT / "pyproject.toml"], command, "the Python packages")


def npm(*arguments: str, folder: Path = PLAYGROUND) -> list[str | Path]:
    return [shutil.which("npm") or "npm", "--prefix", folder, *arguments]


def set_up_tools() -> None:
    set_up_python("dev")
    command = npm("ci", "--no-audit", "--no-fund", "--loglevel=error")
    stamp = PLAYGROUND / "node_modules" / ".installed"
    install(stamp, [PLAYGROUND / "package-lock.json"], command, "the JavaScript tools")


def environment() -> dict[str, str]:
    """As if the project's virtual environment were active."""
    return os.environ | {
        "PATH": f"{PYTHON.parent}{os.pathsep}{os.environ['PATH']}",
        "PYTHONPATH": os.pathsep.join(map(str, (ROOT, PLAYGROUND / "site"))),
        "NO_MKDOCS_2_WARNING": "1",
    }


def python(*arguments: str | Path) -> int:
    with subprocess.Popen([PYTHON, *arguments], cwd=ROOT, env=environment()) as process:
        signal.signal(signal.SIGTERM, lambda *_: process.terminate())
        while True:
            try:
                return process.wait()
            except KeyboardInterrupt:
                pass  # The child had the same Ctrl-C, and is tidying up.


def is_free(port: int) -> bool:
    try:
        socket.create_server(("127.0.0.1", port)).close()
    except OSError:
        return False
    return True


def serve(arguments: list[str]) -> int:
    set_up_python("site")
    # A later --dev-addr among the arguments overrides this one.
    address = f"127.0.0.1:{next(filter(is_free, range(8000, 8100)), 8000)}"
    return python("-m", "mkdocs", "serve", "--livereload", "--dev-addr", address, *arguments)


def test(arguments: list[str]) -> int:
    set_up_tools()
    # Installed here, once, so that parallel tests do not race to do it.
    python("-m", "tests.support.chromium")
    return python("-m", "pytest", *(arguments or ["-n", "auto", "--dist", "loadfile"]))


def test_slow(arguments: list[str]) -> int:
    set_up_python("all")
    return test(["tests/slow", *arguments])


def check(_: list[str]) -> int:
    set_up_tools()
    checks: dict[str, list[str | Path]] = {
        "mypy": [PYTHON, "-m", "mypy"],
        "ruff check": [PYTHON, "-m", "ruff", "check"],
        "ruff format": [PYTHON, "-m", "ruff", "format", "--check"],
        "import-linter": [PYTHON.with_name("lint-imports"), "--no-cache"],
        "eslint": npm("run", "--silent", "lint"),
        "stylelint": npm("run", "--silent", "styles"),
        "tsc": npm("run", "--silent", "types"),
    }

    def passes(name: str) -> bool:
        result = subprocess.run(
            checks[name], cwd=ROOT, env=environment(), capture_output=True, text=True
        )
        verdict = f"failed\n{result.stdout}{result.stderr}" if result.returncode else "passed"
        print(f"{name}: {verdict}", flush=True)
        return result.returncode == 0

    with ThreadPoolExecutor(os.cpu_count()) as pool:
        return 0 if all(list(pool.map(passes, checks))) else 1


def scripts_in(folder: Path) -> dict[str, Path]:
    return {
        path.stem: path
        for path in sorted(folder.glob("*.py"))
        if '"__main__"' in path.read_text(encoding="utf-8")
    }


def make(arguments: list[str]) -> int:
    tools = scripts_in(PLAYGROUND / "tools")
    if not arguments or arguments[0] not in tools:
        sys.exit(f"Name one of these tools: {', '.join(tools)}.")
    set_up_tools()
    if arguments[0] in ("catalogue", "hint_weights"):
        set_up_python("all")
    return python("-m", f"tools.{arguments[0]}", *arguments[1:])


def bench(arguments: list[str]) -> int:
    scripts = scripts_in(ROOT / "tests" / "benchmarks")
    if not arguments or arguments[0] not in scripts:
        sys.exit(f"Name one of these benchmarks: {', '.join(scripts)}.")
    set_up_tools()
    source = scripts[arguments[0]].read_text(encoding="utf-8")
    if "pyksolve" in source or "compiled_search" in source:
        set_up_python("all")
    return python(scripts[arguments[0]], *arguments[1:])


COMMANDS = {
    "serve": serve,
    "test": test,
    "test-slow": test_slow,
    "check": check,
    "bench": bench,
    "make": make,
}


def main(arguments: list[str]) -> int:
    if not arguments or arguments[0] not in COMMANDS:
        print(__doc__)
        return 0 if arguments[:1] in (["-h"], ["--help"]) else 2
    require_prerequisites()
    return COMMANDS[arguments[0]](arguments[1:])


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
