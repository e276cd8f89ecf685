"""The playground on tables with their own names, with many inputs, and with many rows."""

import numpy as np
import pytest
from playwright.sync_api import expect

import perceptarium
from tests.browser.driving import Playground, Server

MARKUP = "<b>age</b> &lt;"


def table(rows, names=(MARKUP, "salary", "height")):
    inputs = np.random.default_rng(0).normal([40, 5e4, 170], [10, 2e4, 5], (rows, 3))
    labels = np.digitize(inputs[:, 0], [35, 45])
    return perceptarium.Points(
        inputs=inputs[:, : len(names)].round(1).tolist(),
        targets=labels.tolist(),
        classes=["<i>young</i>", "middling", "old"],
        input_names=list(names),
        target_names=["group"],
    )


def open_table(app, data):
    saved = perceptarium.saved_from(perceptarium.experiment_for(data), "people.csv")
    file = {"name": "people.json", "mimeType": "application/json"}
    picker = app.page.locator("input[type=file][accept*=json]").last
    picker.set_input_files(file | {"buffer": saved.model_dump_json().encode()})
    app.shows("point-count").to_have_text(f"{len(data.inputs):,}")
    app.wait_for_picture()


def titles(app):
    return expect(app.plot.locator(".xtitle, .ytitle"))


def test_any_two_columns_or_the_components_are_shown_under_their_own_names(app):
    open_table(app, table(60))
    titles(app).to_have_text([MARKUP, "height"])
    expect(app.page.get_by_role("group", name="Classes")).to_contain_text("<i>young</i>")
    app.shows("held").to_contain_text("salary: ")
    expect(app.button("Brush")).to_be_hidden()
    app.page.get_by_role("combobox", name="Up").select_option("salary")
    app.shows("held").to_contain_text("height: 1")
    app.press("Principal components")
    titles(app).to_contain_text(["% of variance", "% of variance"])
    app.click((0.5, 0.5))
    expect(app.page.locator(".plot .caption")).to_contain_text("→  P(")
    app.reload()
    titles(app).to_contain_text(["Component 1", "Component 2"])
    app.shows("point-count").to_have_text("60")
    app.choose("Moons")
    titles(app).to_have_text(["x₁", "x₂"])
    app.press("Undo")
    titles(app).to_contain_text(["Component 1", "Component 2"])


def test_with_one_input_a_click_adds_a_point_of_the_chosen_class(app):
    open_table(app, table(30, ["age"]))
    app.press("old")
    app.click((0.9, 0.3))
    app.shows("point-count").to_have_text("31")
    assert app.saved()["experiment"]["data"]["targets"][-1] == 2


@pytest.fixture
def own_server():
    with Server() as running:
        yield running


def test_a_large_table_is_sent_once_and_outlives_the_server_and_the_page(new_page, own_server):
    app, uploads = Playground(new_page(), own_server.url), []
    app.page.on("response", lambda one: one.url.endswith("/points") and uploads.append(one.status))
    open_table(app, table(12_000))
    app.train_for(2)
    assert uploads == [200]
    own_server.kill()
    own_server.start()
    app.train_for(2)
    assert uploads == [200, 200]
    epoch = app.saved()["state"]["epoch"]
    app.reload()
    app.shows("point-count").to_have_text("12,000")
    app.shows("epoch").to_have_text(str(epoch))

    app.page.goto(f"{own_server.url}/healthz")
    app.page.evaluate(
        "new Promise(go => { indexedDB.deleteDatabase('perceptarium').onsuccess = () => go() })"
    )
    app.page.goto(own_server.url)
    expect(app.page.get_by_text("Your table could not be restored.")).to_be_visible()
