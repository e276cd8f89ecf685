import csv
import json
import subprocess

import pytest
from playwright.sync_api import expect

from tests.browser.driving import Playground
from tests.browser.test_appearance import AXE


def downloaded(app, entry):
    with app.page.expect_download() as event:
        app.page.get_by_role("dialog", name="Export").get_by_label(entry, exact=True).click()
    return event.value.path().read_text(encoding="utf-8")


def copied(app, entry):
    """What pasting gives."""
    app.press(entry)
    expect(app.page.get_by_text("Copied.")).to_be_visible()
    box = app.page.get_by_label("The code")
    box.evaluate("(box) => Object.assign(box, { readOnly: false, value: '' })")
    box.press("ControlOrMeta+v")
    expect(box).not_to_have_value("")
    return box.input_value()


def test_the_files_are_of_the_run_on_show(app):
    app.train_for(5)
    app.press("Export")
    script = {"__name__": "model"}
    exec(downloaded(app, "NumPy script"), script)
    curves = list(csv.DictReader(downloaded(app, "Curves").splitlines()))
    state = app.saved()["state"]
    assert script["B1"] == [unit[0] for unit in state["weights"][0]]
    assert [int(curves[i]["updates"]) for i in (0, -1)] == [0, state["updates"]]
    assert "test_accuracy" in curves[0]


@pytest.mark.parametrize("clipboard", ["navigator.clipboard", "undefined"])
def test_the_copied_command_reaches_the_run_on_show(new_page, server, clipboard):
    page = new_page()
    # A page on plain http has none.
    page.add_init_script(f"Object.defineProperty(navigator, 'clipboard', {{value: {clipboard}}})")
    app = Playground(page, server.url)
    app.train_for(5)
    app.press("Export")
    shell = subprocess.run(["sh", "-c", copied(app, "Copy as curl")], capture_output=True)
    assert json.loads(shell.stdout)["state"] == app.saved()["state"]


def test_a_lessons_code_asks_for_its_studies_and_the_menu_is_accessible(new_page, server):
    page = new_page()
    page.goto(f"{server.url}/lessons/hopfield")
    page.get_by_role("button", name="Export").press("Enter")
    expect(page.get_by_role("button", name="Copy as curl")).to_be_visible()
    expect(page.get_by_role("button", name="ONNX model")).to_have_count(0)
    page.keyboard.press("Tab")
    page.get_by_role("button", name="Copy as Python").press("Enter")
    expect(page.get_by_text("Copied.")).to_be_visible()
    names = {}
    exec(page.get_by_label("The code").input_value(), names)
    assert names["result"].frames[0].studies.hopfield
    page.add_script_tag(path=AXE)
    assert page.evaluate("async () => (await axe.run('.masthead')).violations") == []


def test_code_for_a_large_run_comes_with_its_file(app, tmp_path, monkeypatch):
    app.train_for(1)
    app.set_layers(40, 40)
    app.press("Export")
    with app.page.expect_download() as event:
        app.press("Copy as Python")
    event.value.save_as(tmp_path / event.value.suggested_filename)
    expect(app.page.get_by_text("too large to paste")).to_be_visible()
    monkeypatch.chdir(tmp_path)
    names = {}
    exec(app.page.get_by_label("The code").input_value(), names)
    assert names["result"].state.weights == app.saved()["state"]["weights"]
