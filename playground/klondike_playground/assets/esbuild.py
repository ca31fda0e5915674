"""Bundling and minifying with esbuild, which is welcome but never required."""

import platform
import re
import subprocess
import sys
import tempfile
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Final

from klondike_playground.assets.node import download_package
from klondike_playground.cache import entry, store
from klondike_playground.errors import BuildError, log
from klondike_playground.files import read_folder, write_folder

VERSION: Final = "0.28.2"
_SHA512: Final = {
    "darwin-arm64": "n4KqkOQrraxHJcgjM1RvwbigfQKIKJVpM7xp+KsxiyUSrRdIXnt73VhrPAx0fV44hgfmIVKjxMN9J1t5jySVkw==",  # noqa: E501
    "darwin-x64": "uq6suIWYP37qzGddBKPw5QEQPi6HiLGsO7UmkpfyaYNQ3D+rN6w6WfwH+nuqcGXWvawGwxOEroO4YGnFh95azw==",  # noqa: E501
    "linux-arm64": "pW4AC0P3it8c7do9MVM4p51FzHzdM/TZrerurgRcHJ2WTa1VQ1CIq18xncfpBJw4ojkiZZrKW2yIBWBP92j6Ug==",  # noqa: E501
    "linux-x64": "4xTZr1FUmSoQW4XIWmit3tzQrUTZM+N3P0XV8xROKYF50XfI7xeO90+1bZvNwxIufQ9hDQVRJH5YhgPVF8A/HQ==",  # noqa: E501
    "win32-arm64": "PIhhEkE9uPBleRBrQEJpUn7MBnibZzbGzYWPmY3x+YoVg/95zbjB4CxPPOQ8l5tYYM4mMaCthF8/1DIfBQQyWQ==",  # noqa: E501
    "win32-x64": "5ebpxr3nWMzrL/rnUI755Jkuee0bHL/Gq0WTF9lvcpv73wAp5eu8MfBUgWK9bhWvZjj7yX8etf/8tI8Ney695g==",  # noqa: E501
}
_PROCESSORS: Final = {"x86_64": "x64", "amd64": "x64", "aarch64": "arm64", "arm64": "arm64"}
_CLASSIC: Final = ("--format=iife", "--target=es2015")
_BROWSERSLIST: Final = Path(__file__).parents[1] / ".browserslistrc"


def oldest_browsers() -> dict[str, str]:
    """The oldest version of each supported browser, by its name in browserslist."""
    return dict(re.findall(r"(?m)^(\w+) >= ([\d.]+)$", _BROWSERSLIST.read_text(encoding="utf-8")))


def find_esbuild(*, download: bool) -> Path | None:
    """The pinned esbuild, or None if there is none for this machine or none can be had."""
    machine = f"{sys.platform}-{_PROCESSORS.get(platform.machine().lower())}"
    member = "esbuild.exe" if sys.platform == "win32" else "bin/esbuild"
    program = entry(f"esbuild-{VERSION}-{machine}/{member}")
    if not program.is_file() and download and machine in _SHA512:
        try:
            files = download_package(f"@esbuild/{machine}@{VERSION}", _SHA512[machine])
        except BuildError as error:
            log.debug(error)
        else:
            store(program, files[member], executable=True)
    if program.is_file():
        return program
    log.info("esbuild is not available, so the boards' scripts are served as they are written")
    return None


def bundle(
    esbuild: Path, sources: Mapping[str, bytes], *groups: Sequence[str], classic: bool = False
) -> dict[str, bytes]:
    """Each entry point under its own name. Those of a group get what they share from chunks.

    A `classic` script is one that must run in the browsers that are too old for the rest.
    """
    targets = (name.removesuffix("_saf") + version for name, version in oldest_browsers().items())
    options = ["--format=esm", "--splitting", f"--target={','.join(targets)}"]
    with tempfile.TemporaryDirectory() as scratch:
        write_folder(Path(scratch), sources)
        for group in groups:
            _run(esbuild, scratch, *group, *(_CLASSIC if classic else options))
        return read_folder(Path(scratch, "out"))


def _run(esbuild: Path, folder: str, *arguments: str) -> None:
    options = ["--bundle", "--minify", "--charset=utf8", "--outdir=out", "--outbase=."]
    options.append("--external:*.svg")
    result = subprocess.run(
        [esbuild, *arguments, *options], cwd=folder, capture_output=True, encoding="utf-8"
    )
    if result.returncode:
        raise BuildError(f"The boards' scripts do not compile:\n{result.stderr}")
