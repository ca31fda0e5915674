"""What the build needs of Node: finding it, and fetching a pinned npm package."""

import base64
import hashlib
import io
import shutil
import subprocess
import tarfile
import tempfile
import zlib
from pathlib import Path

from klondike_playground.errors import BuildError

_DOWNLOAD_SECONDS = 600


def find_program(name: str) -> str:
    """The path of `node` or `npm`."""
    path = shutil.which(name)
    if path is None:
        raise BuildError(
            f"The klondike plugin needs {name}, which is not on the PATH. "
            "Install Node 20 or newer from https://nodejs.org/ and try again."
        )
    return path


def download_package(package: str, sha512: str) -> dict[str, bytes]:
    """The files of `name@version`, checked against its pinned sha512, in Base64.

    npm does the fetching, so the user's registry, proxy and certificates all apply.
    """
    failure = f"Could not download the npm package {package}"
    remedy = (
        "Nothing was cached. Check the network and build again, or point the klondike "
        "plugin's `runtime` option at a local copy of Pyodide."
    )
    with tempfile.TemporaryDirectory() as scratch:
        # A cache of its own, so that a damaged download cannot come back from npm's.
        command = [find_program("npm"), "pack", package, "--loglevel=error", "--cache=cache"]
        try:
            result = subprocess.run(
                [*command, "--fetch-retries=0"],
                cwd=scratch,
                capture_output=True,
                encoding="utf-8",
                errors="replace",
                timeout=_DOWNLOAD_SECONDS,
            )
        except subprocess.TimeoutExpired:
            raise BuildError(f"{failure}: it took too long. {remedy}") from None
        tarball = next(Path(scratch).glob("*.tgz"), None)
        if result.returncode or tarball is None:
            said = "; ".join(result.stderr.strip().splitlines()[:3])
            raise BuildError(f"{failure} ({said}). {remedy}")
        content = tarball.read_bytes()
    if base64.b64encode(hashlib.sha512(content).digest()).decode() != sha512:
        raise BuildError(f"{failure}: what arrived does not match its checksum. {remedy}")
    return read_tarball(content, package)


def read_tarball(content: bytes, name: str) -> dict[str, bytes]:
    """A tarball's files, by their paths below its top folder."""
    try:
        with tarfile.open(fileobj=io.BytesIO(content)) as archive:
            return {
                member.name.partition("/")[2] or member.name: file.read()
                for member in archive
                if member.isfile() and (file := archive.extractfile(member))
            }
    except (tarfile.TarError, EOFError, OSError, zlib.error):
        raise BuildError(f"{name} is not a tarball, or has been cut short.") from None
