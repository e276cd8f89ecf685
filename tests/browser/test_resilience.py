import json

import pytest
from playwright.sync_api import expect

import perceptarium
from tests.browser.driving import STORED, Playground, Server, stored


def with_storage(new_page, server, text):
    return Playground(new_page(storage_state=stored(server, "playground", text)), server.url)


def test_a_reload_restores_the_work(app):
    app.choose("Moons")
    app.train_for(20)
    app.press("Zoom out")
    app.click((0.1, 0.1))
    epoch = app.number("epoch")
    app.reload()
    assert (app.number("point-count"), app.number("epoch")) == (251, epoch)
    assert app.saved()["bounds"][0] == pytest.approx([-8.4, 8.4])
    app.slide("Timeline", "Home")
    app.shows("epoch").to_have_text("0")


def test_two_tabs_keep_their_own_work(app, server):
    app.click((0.1, 0.1))
    app.saved()
    other = Playground(app.page.context.new_page(), server.url)
    other.choose("AND gate")
    other.saved()
    app.reload()
    app.shows("point-count").to_have_text("251")


@pytest.mark.parametrize(
    "file", sorted(STORED.glob("playground-*.json")), ids=lambda file: file.stem
)
def test_work_stored_by_every_release_opens_whole(new_page, server, file):
    text = file.read_text()
    work = json.loads(text)["work"]
    opened = with_storage(new_page, server, text).saved()
    for part in ("experiment", "source", "bounds", "state"):
        assert opened[part] == work[part]
    assert len(opened["moments"]) == len(work["moments"])


@pytest.mark.parametrize("text", ['{"version":1,"wo', '{"version":1,"work":{"moments":[]}}'])
def test_damaged_storage_gives_a_fresh_playground(new_page, server, text):
    with_storage(new_page, server, text).shows("point-count").to_have_text("250")


def test_a_run_carries_on_unchanged_through_a_server_restart(new_page):
    with Server() as server:
        app = Playground(new_page(), server.url)
        app.press("Play")
        app.wait_until("epoch", 10)
        server.kill()
        expect(app.page.get_by_role("status")).to_contain_text("not answering")
        server.start()
        app.wait_until("epoch", app.number("epoch") + 30)
        expect(app.page.get_by_role("status")).to_be_empty()
        app.press("Pause")
        work = app.saved()
    experiment = perceptarium.Experiment.model_validate(work["experiment"])
    unbroken = perceptarium.train(experiment, updates=work["state"]["updates"])
    assert work["state"]["weights"] == unbroken.state.weights


def test_the_page_waits_out_a_full_server(app):
    full = {"status": 503, "headers": {"Retry-After": "1"}}
    app.page.route("**/train", lambda route: route.fulfill(**full))
    app.press("Play")
    expect(app.page.get_by_role("status")).to_contain_text("busy")
    app.page.unroute("**/train")
    app.wait_until("epoch", 10)


def test_the_first_picture_does_not_wait_for_plotly(new_page, server):
    page = new_page()
    page.route("**/plotly.min.js", lambda route: route.abort())
    app = Playground(page, server.url)
    app.train_for(5)
    app.shows("point-count").to_have_text("250")
