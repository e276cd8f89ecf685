import base64
import io
import json
import re
from xml.etree import ElementTree

from PIL import Image
from playwright.sync_api import expect

from tests.browser.driving import Playground, stored

SVG = "{http://www.w3.org/2000/svg}"
NAME = '<img src=x onerror="alert(1)"> & \x01'

# Plays a video in the browser, and gives its first and last frames.
WATCH = """async (bytes) => {
    const video = document.createElement("video");
    const next = (event) => new Promise((resolve) => video.addEventListener(event, resolve));
    video.src = URL.createObjectURL(await (await fetch(`data:video/mp4;base64,${bytes}`)).blob());
    await next("loadeddata");
    const [width, height] = [1920, 1080];
    const canvas = Object.assign(document.createElement("canvas"), { width, height });
    const frames = [];
    for (const time of [0.001, 1e4]) {
        video.currentTime = time;
        await next("seeked");
        canvas.getContext("2d").drawImage(video, 0, 0, width, height);
        frames.push(canvas.toDataURL().split(",")[1]);
    }
    return frames;
}"""


def exported(page, entry):
    with page.expect_download(timeout=120_000) as event:
        page.get_by_role("dialog", name="Export").get_by_label(entry, exact=True).click()
    return event.value.path().read_bytes()


def words(svg):
    return ["".join(text.itertext()) for text in ElementTree.fromstring(svg).iter(f"{SVG}text")]


def is_orange(colour):
    return colour[0] > colour[2] + 20


def test_a_png_shows_the_field_on_a_solid_background_in_the_present_theme(app):
    app.train_for(150)
    app.press("Switch between light and dark", "Export")
    picture = Image.open(io.BytesIO(exported(app.page, "Input space as PNG"))).convert("RGBA")
    assert picture.width == 1920
    assert picture.getchannel("A").getextrema() == (255, 255)
    assert max(picture.getpixel((2, 2))[:3]) < 64
    coarse = picture.resize((20, 20), Image.Resampling.BOX)
    assert is_orange(coarse.getpixel((11, 9)))
    assert not is_orange(coarse.getpixel((4, 3)))


def test_an_svg_stands_alone_with_its_axes_and_key_and_no_controls(app):
    app.press("Zoom out", "Zoom out", "Export")
    svg = exported(app.page, "Input space as SVG")
    assert {"Input space", "x₁", "−10", "boundary", "Class 1"} <= set(words(svg))
    assert not re.search("Click|Brush", " ".join(words(svg)))
    assert not re.search(rb'foreignObject|var\(|<style|href="(?!data:)|url\((?!#)', svg)
    root = ElementTree.fromstring(svg)
    assert len(list(root.iter(f"{SVG}image"))) == 1
    assert len(list(root.iter(f"{SVG}path"))) > 250
    app.page.wait_for_function(
        """() => [...document.querySelectorAll(".plot-area > canvas:not([hidden])")]
            .every((canvas) => canvas.width === canvas.clientWidth)"""
    )


def test_a_class_name_stays_text(app, new_page, server):
    work = app.saved()
    points = {"inputs": [[0, 0], [1, 1]], "targets": [0, 1], "test": [False, False]}
    named = {"kind": "points", "classes": [NAME, "Click rate"], "input_names": ["a", "b"]}
    work["experiment"]["data"] = points | named
    record = json.loads(app.page.evaluate("sessionStorage['perceptarium.playground']"))
    text = json.dumps(record | {"work": work | {"state": None, "moments": []}})
    other = Playground(new_page(storage_state=stored(server, "playground", text)), server.url)
    other.press("Export")
    shown = " ".join(words(exported(other.page, "Input space as SVG")))
    assert '<img src=x onerror="alert(1)"> &' in shown
    assert "Click rate" in shown


def test_text_that_a_lesson_paints_on_a_canvas_is_exported_as_text(new_page, server):
    page = new_page()
    page.goto(f"{server.url}/lessons/time-delay")
    page.get_by_role("button", name="Export").click()
    name = page.locator(".stage > .series h2").inner_text()
    numbers = [word for word in words(exported(page, f"{name} as SVG")) if word.isdigit()]
    assert len(numbers) > 2


def test_the_video_runs_from_the_start_and_leaves_the_run_alone(app):
    page = app.page
    app.train_for(20)
    before = app.saved()
    app.press("Export")
    video = base64.b64encode(exported(page, "Video")).decode()
    first, last = (Image.open(io.BytesIO(base64.b64decode(f))) for f in page.evaluate(WATCH, video))
    # Halfway along the chart there is no curve at first, and there is one at the end.
    strip = (1420, 350, 1580, 914)
    assert first.crop(strip).convert("L").getextrema()[0] > 160
    assert last.crop(strip).convert("L").getextrema()[0] < 160
    assert app.saved() == before


def test_a_video_needs_a_run_and_can_be_cancelled(app):
    app.press("Export", "Video")
    expect(app.page.get_by_text("Train first.")).to_be_visible()
    app.page.keyboard.press("Escape")
    app.train_for(2)
    app.page.route("**/train", lambda _: None)
    app.press("Export", "Video")
    expect(app.page.get_by_role("progressbar", name="Making the video")).to_be_visible()
    app.press("Cancel")
    expect(app.page.get_by_text("The video was cancelled.")).to_be_visible()
    expect(app.page.get_by_role("progressbar")).to_have_count(0)


def test_a_picture_of_a_paged_network_says_what_it_leaves_out(app):
    app.set_layers(40)
    expect(app.button("Later units of layer 1")).to_be_visible()
    app.press("Export")
    said = " ".join(words(exported(app.page, "Network as SVG")))
    assert re.search(r"Layer 1: units 1–\d+ of 40 are shown", said)
