"""A real server and a real browser, driven as a user would. The benchmarks use these too."""

import os
import shutil
import socket
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import expect

STORED = Path(__file__).parent / "stored"


class Server:
    def __init__(self, *options):
        self.options = options
        with socket.create_server(("127.0.0.1", 0)) as free:
            self.port = free.getsockname()[1]
        self.url = f"http://127.0.0.1:{self.port}"

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.kill()

    def start(self):
        command = ["-m", "perceptarium_app", "serve", "--no-browser", "--port", str(self.port)]
        self.process = subprocess.Popen(
            [sys.executable, *command, *self.options], stdout=subprocess.PIPE
        )
        if not any(b"is ready" in line for line in self.process.stdout):
            raise RuntimeError("the server did not start")

    def kill(self):
        self.process.kill()
        self.process.communicate()


def stored(server, key, text):
    """A browser's storage, as an earlier visit left it."""
    item = {"name": f"perceptarium.{key}", "value": text}
    return {"cookies": [], "origins": [{"origin": server.url, "localStorage": [item]}]}


def launch(playwright, *flags):
    path = os.environ.get("CHROMIUM") or shutil.which("chromium")
    return playwright.chromium.launch(executable_path=path, args=list(flags))


class Playground:
    """Places on the plot are shares of its width and height, from the top left."""

    def __init__(self, page, url):
        self.page = page
        self.plot = page.get_by_test_id("input-plot")
        page.goto(url)
        self.wait_for_picture()

    def wait_for_picture(self):
        expect(self.page.locator(".unit").first).to_be_visible()

    def at_rest(self):
        """Around an action: waits for the fine picture that comes once nothing is changing."""
        return self.page.expect_request_finished(
            lambda request: '"hidden":{"size":48' in (request.post_data or "")
        )

    def reload(self):
        self.page.reload()
        self.wait_for_picture()

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def press(self, *names):
        for name in names:
            self.button(name).click()

    def choose(self, data_set):
        with self.page.expect_response(
            lambda answer: '"data":true' in (answer.request.post_data or "")
        ):
            self.press(data_set)
        self.wait_for_picture()

    def type(self, label, value):
        box = self.page.get_by_role("textbox", name=label, exact=True)
        box.fill(str(value))
        box.press("Enter")

    def set_layers(self, *sizes):
        self.settle()
        boxes = self.page.get_by_role("textbox", name="Units in layer")
        change = len(sizes) - boxes.count()
        self.press(*["Add a hidden layer"] * change, *["Remove a hidden layer"] * -change)
        expect(boxes).to_have_count(len(sizes))
        for layer, size in enumerate(sizes, 1):
            self.type(f"Units in layer {layer}", size)
            expect(boxes.nth(layer - 1)).to_have_value(str(size))

    def slide(self, name, key):
        self.page.get_by_role("slider", name=name, exact=True).press(key)

    def pixel(self, x, y):
        box = self.plot.bounding_box()
        return box["x"] + x * box["width"], box["y"] + y * box["height"]

    def click(self, *places):
        for place in places:
            self.page.mouse.click(*self.pixel(*place))

    def drag(self, start, end):
        self.page.mouse.move(*self.pixel(*start))
        self.page.mouse.down()
        self.page.mouse.move(*self.pixel(*end), steps=12)
        self.page.mouse.up()

    def shows(self, test_id):
        return expect(self.page.get_by_test_id(test_id))

    def settle(self):
        """Waits for the answers to what has been done, unless the run is playing."""
        self.page.wait_for_function(
            "() => !window.unanswered || document.querySelector('.play').textContent === 'Pause'"
        )

    def number(self, test_id):
        self.settle()
        text = self.page.get_by_test_id(test_id).inner_text()
        return float(text.replace(",", "").replace("−", "-").removesuffix("%"))

    def wait_until(self, test_id, least):
        self.page.wait_for_function(
            """([id, least]) => least <= parseFloat(
                document.querySelector(`[data-testid=${id}]`).textContent.replaceAll(",", ""))""",
            arg=[test_id, least],
        )

    def train_for(self, epochs):
        goal = self.number("epoch") + epochs
        self.press("Play")
        self.wait_until("epoch", goal)
        self.press("Pause")

    def saved(self):
        """The work as the page stores it when it is left."""
        self.settle()
        return self.page.evaluate(
            """() => {
                dispatchEvent(new Event("pagehide"));
                return JSON.parse(sessionStorage["perceptarium.playground"]).work;
            }"""
        )
