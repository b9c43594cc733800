"""A real `pnpkit preview` process on a free loopback port, and a real Chromium to look at it."""

import http.client
import json
import os
import shutil
import subprocess
import sys
import time
from io import BytesIO
from typing import NamedTuple
from urllib.parse import urlsplit
from zipfile import ZipFile

import pytest
from PIL import Image

from games import write

PATIENCE_S = 60

MOTHS = {
    "game.yaml": """
        format: 1
        title: Moths
        decks:
          spells:
            cards: spells.csv
            template: spell
            back: plain
    """,
    "spells.csv": """
        id,name,text,colour,count
        glow,Glow,Draw a card.,#cc3311,2
        dust,Dust,Discard a card.,#228833,1
        flit,Flit,Move twice.,#3355cc,1
    """,
    "templates/spell.yaml": """
        background: "{{ colour }}"
        elements:
          - {shape: rectangle, x: 6, y: 6, width: 51, height: 40, fill: white}
          - {text: "{{ name }}", x: 8, y: 8, width: 47, height: 10}
          - {text: "{{ text }}", x: 8, y: 20, width: 47, height: 24}
    """,
}


class Answer(NamedTuple):
    status: int
    headers: http.client.HTTPMessage
    body: bytes


class Preview:
    def __init__(self, process, errors):
        self.process, self._errors = process, errors
        self.url = process.stdout.readline().strip()
        assert self.url, self.stderr
        self.port = urlsplit(self.url).port

    @property
    def stderr(self):
        return self._errors.read_text(encoding="utf-8")

    def get(self, address, **headers):
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=PATIENCE_S)
        try:
            connection.request("GET", address, headers=headers)
            response = connection.getresponse()
            return Answer(response.status, response.headers, response.read())
        finally:
            connection.close()

    def body(self, address):
        answer = self.get(address)
        assert answer.status == 200, answer.body
        return answer.body

    def view(self, query=""):
        return json.loads(self.body(f"/view?{query}"))

    def tiles(self, query="", tab="cards"):
        shelves = self.view(query)["sight"]["shelves"]
        return {tile["key"]: tile for shelf in shelves if shelf["tab"] == tab for tile in shelf["tiles"]}

    def marks(self, query=""):
        return {key: tile["mark"] for key, tile in self.tiles(query).items() if tile["mark"]}

    def image(self, face, query="pixels=256"):
        return Image.open(BytesIO(self.body(f"/pictures/{face['picture']}.png?{query}")))

    def unzipped(self, address):
        with ZipFile(BytesIO(self.body(address))) as archive:
            return {name: archive.read(name) for name in archive.namelist()}

    def notices(self, save):
        """Make a save, and wait until the server announces it."""
        known, deadline = self.view()["revision"], time.monotonic() + PATIENCE_S
        save()
        while json.loads(self.body(f"/status?after={known}"))["revision"] <= known:
            assert time.monotonic() < deadline, "the save went unnoticed"


@pytest.fixture
def moths(tmp_path):
    return write(tmp_path / "moths", MOTHS)


@pytest.fixture
def preview(tmp_path, run):
    """Start a preview with the settings of `run`, and wait for its first drawing. A traceback fails the test."""
    started = []

    def start(*words, port=0):
        errors = tmp_path / f".stderr-{len(started)}"
        command = [sys.executable, "-m", "pnpkit", "preview", *map(str, words), "--port", str(port), "--no-open"]
        with errors.open("w") as stream:
            process = subprocess.Popen(command, cwd=tmp_path, stdout=subprocess.PIPE, stderr=stream, text=True)
        started.append((process, errors))
        server = Preview(process, errors)
        server.view()
        return server

    yield start
    for process, _ in started:
        process.kill()
        process.communicate()
    for _, errors in started:
        assert "Traceback" not in (text := errors.read_text(encoding="utf-8")), text


@pytest.fixture(scope="module")
def browser():
    """One for each module, because Playwright holds the thread's event loop for as long as it runs."""
    path = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
    if not path:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("the browser tests need chromium on PATH")
    from playwright.sync_api import expect, sync_playwright

    expect.set_options(timeout=PATIENCE_S * 1000)
    with sync_playwright() as playwright:
        quiet = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]
        found = playwright.chromium.launch(executable_path=path, args=[*quiet, "--disable-sync"])
        yield found
        found.close()


@pytest.fixture
def visit(browser):
    """Open a preview's page. A script error, a breach of the policy or a request to anywhere else fails the test."""
    context = browser.new_context(viewport={"width": 1280, "height": 800})
    context.set_default_timeout(PATIENCE_S * 1000)
    faults = []

    def open_page(server, query=""):
        page = context.new_page()
        page.on("pageerror", lambda error: faults.append(str(error)))
        page.on("console", lambda line: "Content Security Policy" in line.text and faults.append(line.text))
        page.on(
            "request", lambda sent: sent.url.removeprefix("blob:").startswith(server.url) or faults.append(sent.url)
        )
        page.goto(server.url + query)
        page.wait_for_selector("#status:not([data-state=drawing])")
        return page

    yield open_page
    context.close()
    assert faults == []
