"""A lecturer's server, with two workers, a folder of lessons and an address for the room."""

import io
import re

import pytest
import zxingcpp
from PIL import Image
from playwright.sync_api import expect
from typer.testing import CliRunner

from perceptarium_app.cli import commands
from tests.browser.driving import Playground, Server

ROOM = "http://classroom.example/nn/"


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("lessons")


@pytest.fixture(scope="module")
def classroom(folder):
    running = Server("--workers", "2", "--lessons", str(folder), "--address", ROOM)
    running.start()
    yield running
    # Unlike a kill, this takes the workers with it.
    running.process.terminate()
    running.process.communicate()


def scan(page):
    picture = Image.open(io.BytesIO(page.get_by_role("img", name="QR code").screenshot()))
    (code,) = zxingcpp.read_barcodes(picture, formats=zxingcpp.BarcodeFormat.QRCode)
    return code.text


def test_the_code_leads_to_the_present_step_even_in_the_dark(new_page, classroom):
    page = new_page(color_scheme="dark")
    page.goto(f"{classroom.url}/lessons/logic-gates")
    page.get_by_role("button", name="Next step").click()
    page.keyboard.press("q")
    assert scan(page) == f"{ROOM}lessons/logic-gates#2"
    expect(page.locator(".address")).to_have_text("classroom.example/nn/lessons/logic-gates#2")


def test_the_code_carries_a_small_moment_of_the_playground(new_page, classroom):
    app = Playground(new_page(), classroom.url)
    app.set_layers()
    app.train_for(2)
    epoch = app.number("epoch")
    app.press("Share")
    expect(app.page.get_by_text(re.compile("Link copied|link is selected"))).to_be_visible()
    app.press("QR code for the room")
    expect(app.page.get_by_text("Scan to open this moment")).to_be_visible()
    phone = Playground(new_page(390, 844), scan(app.page).replace(ROOM, f"{classroom.url}/"))
    phone.shows("epoch").to_have_text(f"{epoch:,.0f}")


def test_a_local_server_shows_no_code_but_says_how_to_open_up(app):
    app.page.keyboard.press("q")
    expect(app.page.get_by_role("dialog")).to_contain_text("perceptarium serve --host 0.0.0.0")
    expect(app.page.get_by_role("img", name="QR code")).to_have_count(0)


def test_a_starter_lesson_passes_the_check_opens_as_it_was_and_follows_edits(
    new_page, classroom, folder
):
    app, file = Playground(new_page(), classroom.url), folder / "week-1.toml"
    app.set_layers(3)
    app.click((0.3, 0.3))
    app.train_for(2)
    epoch = app.number("epoch")
    with app.page.expect_download() as download:
        app.press("Export", "Starter lesson")
    download.value.save_as(file)
    assert CliRunner().invoke(commands, ["check", str(folder)]).exit_code == 0

    app.page.goto(f"{classroom.url}/lessons")
    app.page.locator("[data-lesson=week-1]").click()
    app.shows("epoch").to_have_text(f"{epoch:,.0f}")
    units = app.page.get_by_role("textbox", name="Units in layer 1")
    expect(units).to_have_value("3")
    text = file.read_text(encoding="utf-8").partition("[state]")[0]
    file.write_text(text.replace("hidden = [3]", "hidden = [5]"), encoding="utf-8")
    app.page.reload()
    expect(units).to_have_value("5")
