"""Running the engine of another commit."""

import io
import json
import os
import subprocess
import sys
import zipfile
from pathlib import Path
from typing import Any

from tools.measuring import CACHE, ROOT


def engine_of(commit: str) -> Path:
    """A folder that holds the `klondike` package as it was."""
    command = ["git", "archive", "--format=zip", f"{commit}:engine"]
    archive = subprocess.check_output(command, cwd=ROOT)
    zipfile.ZipFile(io.BytesIO(archive)).extractall(CACHE / commit)
    return CACHE / commit


def answer_of(engine: Path, program: str, question: object) -> Any:
    """A program's JSON for this JSON, in a process of its own: none can import two engines."""
    environment = os.environ | {"PYTHONPATH": str(engine)}
    command, asked = [sys.executable, "-c", program], json.dumps(question).encode()
    return json.loads(subprocess.check_output(command, input=asked, env=environment, cwd=ROOT))
