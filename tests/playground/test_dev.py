"""dev.py names what is missing, before it installs anything."""

import subprocess
import sys

import pytest

from tests.support.sites import ROOT


def dev(*arguments, path):
    command = [sys.executable, ROOT / "playground/dev.py", *arguments]
    return subprocess.run(command, env={"PATH": str(path)}, capture_output=True, text=True)


@pytest.mark.parametrize(
    ("programs", "cause"),
    [
        ({}, "node is not on the PATH"),
        ({"node": "v22.1.0"}, "npm is not on the PATH"),
        ({"node": "v18.19.0", "npm": "9"}, "This is Node v18.19.0"),
    ],
)
def test_a_missing_prerequisite_is_named_with_its_remedy(tmp_path, programs, cause):
    for name, version in programs.items():
        (tmp_path / name).write_text(f"#!/bin/sh\necho {version}\n")
        (tmp_path / name).chmod(0o755)
    result = dev("serve", path=tmp_path)
    assert result.returncode == 1
    assert result.stderr.startswith(cause)
    assert "Install Node 20 or newer" in result.stderr


def test_an_unknown_command_lists_the_known_ones(tmp_path):
    result = dev("sevre", path=tmp_path)
    assert result.returncode == 2
    assert "dev.py serve" in result.stdout
