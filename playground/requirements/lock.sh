#!/bin/sh
# Rewrites this folder's lists from pyproject.toml, keeping the versions in all.txt. Needs uv.
set -e
cd "$(dirname "$0")/../.."
lock() {
    list=$1
    shift
    uv pip compile pyproject.toml "$@" --quiet --universal --python-version 3.11 --no-annotate \
        --custom-compile-command playground/requirements/lock.sh -o "playground/requirements/$list.txt"
}
lock all --group dev --group slow --group rivals --group fitting
lock dev --group dev -c playground/requirements/all.txt
lock site -c playground/requirements/all.txt
