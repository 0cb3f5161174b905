"""One Chromium and one server for the session, and fresh browser profiles for each test."""

import asyncio
import os
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.access import AXE, serious_findings
from tests.browser.profiles import DESKTOP, HOST, PATIENCE_MS, PHONE, Profiles
from tests.running import Server

expect.set_options(timeout=PATIENCE_MS)


def find_chromium(playwright):
    named = os.environ.get("NONOROOM_TEST_CHROMIUM")
    if named:
        return named
    # The headless shell opens a profile in a third of the time.
    for name in ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"):
        if found := shutil.which(name):
            return found
    installed = playwright.chromium.executable_path
    return installed if Path(installed).exists() else None


@pytest.fixture(scope="session")
def missing():
    """Call it when a tool is not installed: that skips the test, but fails it in CI."""
    return pytest.fail if os.environ.get("CI") else pytest.skip


@pytest.fixture(scope="session")
def launched_chromium(missing):
    with sync_playwright() as playwright:
        path = find_chromium(playwright)
        if not path:
            missing("no Chromium: run `playwright install chromium` or set NONOROOM_TEST_CHROMIUM")
        # Every other name fails to resolve, so a test can reach nothing but this machine.
        rules = f"MAP {HOST} 127.0.0.1, MAP localhost 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
        browser = playwright.chromium.launch(
            executable_path=path, args=[f"--host-resolver-rules={rules}", "--no-proxy-server"]
        )
        loop = asyncio.get_running_loop()
        yield browser, loop
        asyncio._set_running_loop(loop)
        browser.close()


@pytest.fixture
def chromium(launched_chromium):
    # Playwright leaves its event loop marked as running, which would stop later asyncio tests
    # from starting their own.
    browser, loop = launched_chromium
    asyncio._set_running_loop(loop)
    yield browser
    asyncio._set_running_loop(None)


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """Shared by all tests. One that stops its server, or needs it empty, takes `own_server`."""
    with Server(tmp_path_factory.mktemp("server") / "data") as running:
        yield running


@pytest.fixture
def own_server(tmp_path):
    with Server(tmp_path / "data") as running:
        yield running


@pytest.fixture
def profiles(chromium):
    """Fails the test if any of its pages threw an error or broke the Content-Security-Policy."""
    opened = Profiles(chromium)
    yield opened
    opened.close()
    assert not opened.faults, "\n".join(opened.faults)


@pytest.fixture
def desktop(profiles):
    """`desktop(server)` is a blank page in a new profile, where `goto("/")` opens `server`."""
    return lambda server, **options: profiles.open(server.port, **DESKTOP | options)


@pytest.fixture
def phone(profiles):
    """As `desktop`, with a 390×844 touch screen."""
    return lambda server, **options: profiles.open(server.port, **PHONE | options)


@pytest.fixture
def audit(missing):
    """`audit(page)` fails on any serious or critical finding of axe-core, in either theme."""
    if not AXE.exists():
        missing("axe-core is not installed: run `npm ci`")

    def check(page):
        findings = serious_findings(page)
        assert not findings, "\n".join([page.url, *findings])

    return check
