import json
from pathlib import Path

from playwright.sync_api import expect

import perceptarium
from tests.browser.driving import STORED, Playground, stored
from tests.browser.test_appearance import AXE

SAMPLES = Path(__file__).parents[1] / "saved"
MARKUP = "<img src=x onerror=alert(1)>"


def sample_link(server, name):
    return (
        (SAMPLES / f"{name}.link").read_text().strip().replace("http://127.0.0.1:8000", server.url)
    )


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def shared(page):
    press(page, "Share")
    expect(page.get_by_text("Link copied.")).to_be_visible()
    link = page.get_by_label("The link").input_value()
    page.keyboard.press("Escape")
    return link


def open_file(page, content):
    press(page, "Open")
    with page.expect_file_chooser() as event:
        press(page, "Choose a saved file…")
    file = {"name": "run.json", "mimeType": "application/json", "buffer": content.encode()}
    event.value.set_files(file)


def test_a_link_reopens_the_moment_bit_for_bit(app, new_page):
    app.press("Two spirals")
    app.train_for(3)
    app.page.get_by_role("tab", name="Hidden space").click()
    app.settle()
    link = shared(app.page)
    other = new_page()
    other.add_init_script("delete Navigator.prototype.clipboard")  # as over plain http
    other.goto(link)
    expect(other.get_by_role("tab", name="Hidden space", selected=True)).to_be_visible()
    saved = perceptarium.read_saved(link)
    assert saved.state == perceptarium.train(saved.experiment, updates=saved.state.updates).state
    assert perceptarium.read_saved(shared(other)) == saved


def test_a_race_reopens_where_it_stood(app):
    app.page.get_by_role("tab", name="Compare").click()
    expect(app.page.locator(".card.race")).to_be_visible()
    app.page.get_by_role("button", name="epoch").first.click()
    app.shows("epoch").to_have_text("1")
    link = shared(app.page)
    app.page.get_by_role("tab", name="Overview").click()
    app.shows("epoch").to_have_text("0")
    app.page.goto(link)
    expect(app.page.get_by_role("tab", name="Compare", selected=True)).to_be_visible()
    app.shows("epoch").to_have_text("1")


def test_earlier_work_outlasts_a_pasted_link_a_reload_and_another_link(app, server):
    app.click((0.1, 0.1))
    app.shows("point-count").to_have_text("251")
    app.page.goto(sample_link(server, "playground-1"))
    app.shows("point-count").to_have_text("5")
    app.click((0.1, 0.1))
    app.shows("point-count").to_have_text("6")
    app.reload()
    app.shows("point-count").to_have_text("6")
    app.page.goto(sample_link(server, "playground-1"))
    app.shows("point-count").to_have_text("5")
    app.press("Open")
    expect(app.page.locator(".earlier span")).to_have_text(["XOR gate", "Circles"])
    app.page.add_script_tag(path=AXE)
    assert app.page.evaluate("async () => (await axe.run('.masthead')).violations") == []
    app.press("Remove XOR gate", "Delete")
    expect(app.page.locator(".earlier")).to_have_count(1)
    app.page.locator(".earlier").click()
    app.shows("point-count").to_have_text("251")


def test_work_that_the_browser_will_not_keep_is_downloaded(app, server):
    app.page.evaluate("delete window.indexedDB")
    app.click((0.1, 0.1))
    app.shows("point-count").to_have_text("251")
    with app.page.expect_download() as event:
        app.page.goto(sample_link(server, "playground-1"))
    assert len(perceptarium.read_saved(event.value.path()).experiment.data.inputs) == 251


def test_a_lessons_file_and_link_keep_their_step_under_a_path_prefix(new_page, server):
    page = new_page(390, 844)

    def strip_prefix(route):
        answer = route.fetch(url=route.request.url.replace("/teach/", "/"))
        body = answer.body().replace(b'data-root=""', b'data-root="/teach"')
        route.fulfill(body=body, content_type=answer.headers["content-type"])

    page.route("**/teach/**", strip_prefix)
    Playground(page, f"{server.url}/teach/")
    open_file(page, (SAMPLES / "lesson-1.json").read_text())
    distance = page.locator("[data-live='studies.discriminant.distance']")
    expect(distance).to_have_text("−2.00")
    link = shared(page)
    assert link.startswith(f"{server.url}/teach/lessons/linear-discriminant#saved=1.")
    press(page, "Start this step again")
    press(page, "Next step")
    page.goto(link)
    expect(distance).to_have_text("−2.00")
    expect(page).to_have_url(f"{server.url}/teach/lessons/linear-discriminant#3")
    page.unroute_all(behavior="ignoreErrors")


def test_a_large_run_goes_as_a_file_with_its_curves_and_its_names_as_text(app):
    data = {"kind": "generated", "name": "moons", "count": 3000}
    drawn = perceptarium.train(perceptarium.Experiment(data=data), epochs=0, views={"data": True})
    names = {"classes": [MARKUP, "b"], "input_names": [MARKUP, "y"]}
    experiment = perceptarium.Experiment(data=drawn.data.model_copy(update=names))
    saved = perceptarium.train_saved(perceptarium.saved_from(experiment, MARKUP), 4)
    open_file(app.page, saved.model_dump_json())
    app.shows("epoch").to_have_text("4")
    app.press("Share")
    expect(app.page.get_by_text("too large for a link")).to_be_visible()
    with app.page.expect_download() as event:
        app.press("Save as a file")
    again = perceptarium.read_saved(event.value.path())
    assert (again.state, len(again.moments)) == (saved.state, len(saved.moments))
    app.page.keyboard.press("Escape")
    app.slide("Timeline", "Home")
    app.shows("epoch").to_have_text("0")
    open_file(app.page, '{"data": {"kind": "generated", "name": "and"}}')
    app.shows("point-count").to_have_text("4")
    app.press("Open")
    expect(app.page.locator(".earlier span")).to_have_text(MARKUP)
    expect(app.page.locator("img[src=x]")).to_have_count(0)


def test_what_cannot_be_opened_is_explained_and_changes_nothing(app, server):
    app.click((0.1, 0.1))
    message = app.page.get_by_role("dialog", name="Open").get_by_role("status")
    app.page.goto(sample_link(server, "playground-1")[:-40])
    expect(message).to_contain_text("This link was not opened: it is damaged or cut off")
    file = json.loads((SAMPLES / "playground-1.json").read_text())
    for change, words in [
        ({"version": 2}, "newer Perceptarium"),
        ({"view": "constructor"}, "no view called constructor"),
        ({MARKUP: 1}, MARKUP),
    ]:
        app.page.keyboard.press("Escape")
        open_file(app.page, json.dumps(file | change))
        expect(message).to_contain_text(words)
    app.shows("point-count").to_have_text("251")


def test_stored_work_that_breaks_the_page_makes_way(browser, server):
    kept = json.loads((STORED / "playground-1.json").read_text())
    kept["work"]["experiment"]["model"] = None
    with browser.new_context(
        storage_state=stored(server, "playground", json.dumps(kept))
    ) as context:
        page = context.new_page()
        page.goto(server.url)
        expect(page.get_by_test_id("point-count")).to_have_text("250")
