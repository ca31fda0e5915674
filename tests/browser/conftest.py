"""Served sites, and Chromium pages that fail a test on any error or third-party request."""

from contextlib import ExitStack

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support.chromium import Tabs, launch_for_tests
from tests.support.server import SiteServer
from tests.support.sites import path_of

# Long enough for Python to start on a busy machine. No test asserts a speed.
expect.set_options(timeout=30_000)


@pytest.fixture(scope="session")
def serve():
    """`serve(folder, **options)` gives a `SiteServer`, with the site at its `url`."""
    with ExitStack() as servers:
        yield lambda folder, **options: servers.enter_context(
            SiteServer(folder, **({"path": path_of(folder)} | options))
        )


@pytest.fixture(scope="session")
def site(serve, site_folder):
    """The project's site, served under a sub-path."""
    return serve(site_folder)


@pytest.fixture(scope="session")
def make_site(serve, make_folder):
    """`make_site(pages, **config)` builds a throw-away site and serves it."""
    return lambda pages, **config: serve(make_folder(pages, **config))


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        yield launch_for_tests(playwright)


@pytest.fixture
def tabs(browser):
    tabs = Tabs(browser)
    yield tabs
    tabs.close()


@pytest.fixture(scope="module")
def shared_tabs(browser):
    """For a page that a module's tests share, so that the engine starts only once."""
    tabs = Tabs(browser)
    yield tabs
    tabs.close()


@pytest.fixture
def page(tabs):
    return tabs.open()
