"""Playlists: walked by clicker, built in the page, and passed on."""

import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from perceptarium_app.course import library
from perceptarium_app.course.playlists import playlists
from tests.browser.driving import STORED, Playground, launch

VERSION_1 = STORED / "playlist-1.json"
SYLLABUS = (Path(__file__).parents[2] / "docs" / "syllabus.md").read_text(encoding="utf-8")
LECTURES = {part.partition("\n")[0]: part for part in SYLLABUS.split("\n## ")[1:]}


@pytest.fixture(scope="module")
def browser():
    """Every other host is blocked. A route would do that too, but would turn off the cache."""
    with sync_playwright() as playwright:
        yield launch(playwright, "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1")


def test_the_built_in_playlists_are_the_syllabus():
    assert [playlist.title for playlist in playlists()] == list(LECTURES)
    for playlist in playlists():
        rows = re.findall(r"\| (.*) \| `([a-z-]+)#?(\d*)` \|", LECTURES[playlist.title])
        for stop, (topic, lesson, step) in zip(playlist.stops, rows, strict=True):
            count = len(library.step_titles(lesson))
            first, last = stop.steps or (1, count)
            assert (stop.title, stop.lesson) == (topic, lesson)
            assert first <= int(step or 1) <= last <= count


@pytest.mark.parametrize("playlist", playlists(), ids=lambda playlist: playlist.id)
def test_a_clicker_alone_walks_a_whole_lecture_with_no_other_host(new_page, server, playlist):
    page = new_page(1024, 768, reduced_motion="reduce")
    page.goto(f"{server.url}/lessons")
    page.get_by_role("link", name=f"Present: {playlist.title}").press("Enter")
    for number, stop in enumerate(playlist.stops, 1):
        titles = library.step_titles(stop.lesson)
        first, last = stop.steps or (1, len(titles))
        for title in titles[first - 1 : last]:
            place = f"Stop {number}/{len(playlist.stops)}"
            for _ in range(page.wait_for_function(CLICKS, arg=[place, title]).json_value()):
                page.keyboard.press("PageDown")
    wall = page.frame_locator("#projector")
    page.keyboard.press("PageDown")
    expect(wall.get_by_text("End of the playlist")).to_be_visible()
    page.keyboard.press("PageUp")
    expect(wall.get_by_text("End of the playlist")).to_have_count(0)
    expect(wall.locator(".lectern h1")).to_have_text(title)


# Once the step is on show: a click for each panel that is out of sight, and one to go on.
# Asked on every frame, which is far quicker than an expectation's growing pauses.
CLICKS = """(wanted) => {
    const shown = document.querySelector("#projector")?.contentDocument;
    const texts = [".lectern .places b", ".lectern h1"].map((at) => shown?.querySelector(at));
    if (!shown?.hasFocus() || texts.some((one, i) => one?.textContent !== wanted[i])) return 0;
    const cards = [...shown.querySelectorAll(".stage > .card:not([hidden])")];
    return 1 + cards.filter((card) => !card.checkVisibility({ visibilityProperty: true })).length;
}"""


def index(new_page, server):
    page = new_page()
    page.goto(f"{server.url}/lessons")
    return page


def open_file(page, content):
    file = {"name": "lecture.json", "mimeType": "application/json", "buffer": content}
    page.locator(".playlists input[type=file]").set_input_files(file)


def test_a_version_1_file_is_walked_both_ways_and_the_playground_keeps_its_work(app, server):
    page = app.page
    app.set_layers(5)
    app.train_for(2)
    before = app.saved()
    page.goto(f"{server.url}/lessons")
    open_file(page, VERSION_1.read_bytes())
    expect(page.locator(".playlists li").last).to_contain_text("4 stops · 1 not on this server")
    page.get_by_role("link", name="Start: Week 2").click()

    def turn(key, bar, heading):
        page.keyboard.press(key)
        expect(page.locator(".playlist-bar b")).to_have_text(bar)
        if heading:
            expect(page.locator(".prose h3")).to_have_text(heading)

    gates = library.step_titles("logic-gates")
    expect(page.locator(".playlist-bar b")).to_have_text("1 of 4")
    turn("ArrowRight", "1 of 4", gates[2])
    turn("ArrowRight", "2 of 4", None)
    app.shows("epoch").to_have_text("7")
    app.train_for(2)
    turn("ArrowRight", "4 of 4", library.step_titles("momentum")[0])
    turn("ArrowLeft", "2 of 4", None)
    app.shows("epoch").to_have_text("7")
    turn("ArrowLeft", "1 of 4", gates[2])

    after = Playground(page, server.url).saved()
    assert (after["experiment"], after["state"]) == (before["experiment"], before["state"])


def test_a_playlist_is_built_reordered_kept_and_shared(app, new_page, server):
    page = app.page
    app.train_for(2)
    epoch = app.number("epoch")
    app.press("Share")
    expect(app.page.get_by_text(re.compile("Link copied|link is selected"))).to_be_visible()
    app.press("Add moment")
    expect(page.get_by_text("Added to My lecture as stop 1.")).to_be_visible()
    page.goto(f"{server.url}/lessons")
    app.press("Edit: My lecture")
    rows = page.locator(".playlist-editor li a")
    page.get_by_label("Lesson", exact=True).select_option("logic-gates")
    app.press("Add")
    page.get_by_label("Step", exact=True).select_option(index=2)
    app.press("Add", "Move stop 3 up")
    expect(rows).to_contain_text(["moment", "step 2", "every step"])
    page.locator(".grip").last.drag_to(page.locator(".grip").nth(1))
    expect(rows).to_contain_text(["moment", "every step", "step 2"])
    app.press("Remove stop 1", "Undo")
    expect(rows).to_contain_text(["moment", "every step", "step 2"])
    page.get_by_label("Title", exact=True).fill("<b>Gates")
    expect(page.locator(".playlists li b").last).to_have_text("<b>Gates")
    page.reload()
    app.press("Share: <b>Gates")
    link = page.get_by_label("The link").input_value()
    with page.expect_download() as download:
        app.press("Save as a file")

    other = index(new_page, server)
    other.goto(link[:-20])
    expect(other.get_by_role("status")).to_contain_text("damaged or cut off")
    other.goto(link)
    expect(other.get_by_role("status")).to_contain_text("<b>Gates is now among")
    other.reload()
    open_file(other, download.value.path().read_bytes())
    expect(other.get_by_role("status")).to_contain_text("<b>Gates is now among")
    # The file and the link are the same playlist, so there is only one to click.
    other.get_by_role("link", name="Start: <b>Gates").click()
    expect(other.get_by_test_id("epoch")).to_have_text(f"{epoch:,.0f}")


def test_a_rehearsal_gives_nothing_away_and_leaves_the_lesson_alone(new_page, server):
    page = new_page(960, 768)
    page.goto(f"{server.url}/lessons/xor-network#2")
    goal = page.get_by_test_id("goal")
    page.get_by_role("button", name="Show me").click()
    expect(goal).to_contain_text("Goal met")
    page.goto(f"{server.url}/lessons")
    stops = [{"title": "XOR", "lesson": "xor-network", "steps": [2, 2]}]
    playlist = {"format": "perceptarium-playlist", "version": 1, "title": "X", "stops": stops}
    open_file(page, json.dumps(playlist).encode())
    bias = page.locator("[data-live='weights.1.0.0']")

    page.get_by_role("link", name="Start: X").click()
    expect(page.locator(".playlist-bar b")).to_be_in_viewport(ratio=1)
    expect(bias).to_have_text("−2.5")
    page.get_by_role("button", name="Show me").click()
    expect(goal).to_contain_text("Goal met")
    page.reload()
    expect(goal).to_contain_text("Goal met")
    page.get_by_role("link", name="Leave the playlist").click()
    page.get_by_role("link", name="Start: X").click()
    expect(bias).to_have_text("−2.5")
    expect(goal).not_to_contain_text("Goal met")
    page.goto(f"{server.url}/lessons/xor-network#2")
    expect(bias).to_have_text("−7.5")


def test_a_held_moment_of_an_unworked_step_plays_its_solution(new_page, server):
    page = new_page()
    page.goto(f"{server.url}/lessons/gradient-descent#2")
    expect(page.locator("[data-live]:empty")).to_have_count(0)
    for name in ["Share", "Add moment"]:
        page.get_by_role("button", name=name, exact=True).click()
    expect(page.get_by_text("Added to My lecture as stop 1.")).to_be_visible()
    page.goto(f"{server.url}/lessons")
    page.get_by_role("link", name="Start: My lecture").click()
    expect(page.locator(".prose h3")).to_have_text("Follow the arrow")
    page.keyboard.press("h")
    page.keyboard.press("ArrowRight")
    expect(page.get_by_test_id("goal")).to_contain_text("Goal met")


def test_a_damaged_playlist_is_refused_with_its_cause(new_page, server):
    page, text = index(new_page, server), VERSION_1.read_text(encoding="utf-8")

    def changed(**fields):
        return json.dumps(json.loads(text) | fields)

    for content, cause in [
        (" ", "it is empty"),
        ("x,y", "it is not a playlist"),
        (text[:80], "damaged or cut off"),
        (changed(version=2), "a newer Perceptarium"),
        (changed(format="perceptarium"), "one saved moment"),
        (changed(stops=7), "no list of stops"),
        (changed(stops=[None]), "stop 1 names neither"),
        (changed(stops=[{"lesson": "momentum", "steps": [3, 2]}]), "the steps of stop 1"),
        (changed(stops=[{"moment": 1}]), "moment at stop 1 is damaged"),
    ]:
        open_file(page, content.encode())
        expect(page.get_by_role("status")).to_contain_text(cause)
    expect(page.locator(".playlists li")).to_have_count(2)
