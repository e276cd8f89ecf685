import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.test_appearance import AXE

SAVED = Path(__file__).parents[1] / "practice" / "answers-1.json"


def open_sheet(page, server, address):
    page.goto(f"{server.url}/practice{address}")
    page.get_by_label("Name or student ID").fill("0")
    page.keyboard.press("Enter")
    expect(page.locator(".workspace > header h3")).to_be_focused()
    return page


def test_by_keyboard_a_slip_is_named_and_a_late_answer_is_saved_as_late(new_page, server):
    page = open_sheet(new_page(), server, "?only=gate")  # this student's gate is OR
    page.keyboard.press("Tab")
    page.keyboard.press("Tab")
    for key in ("-", "1", "Tab", "1", "Tab", "1", "Enter"):
        page.keyboard.press(key)
    expect(page.locator(".verdict-line")).to_contain_text("g(0) taken as 1")
    for key in ("Tab", "Tab", "Enter"):
        page.keyboard.press(key)
    expect(page.get_by_role("heading", name="Worked solution")).to_be_focused()
    page.locator("[name=w0]").fill("−,5")
    page.keyboard.press("Enter")
    expect(page.locator(".verdict-line")).to_contain_text("Right.")
    page.reload()
    expect(page.locator(".contents .score")).to_have_text("0 of 1 right, and 1 after the solution")
    with page.expect_download() as download:
        page.get_by_role("button", name="Save answers").press("Enter")
    files = [{"name": "saved", "content": download.value.path().read_text("utf-8")}]
    found = page.request.post(f"{server.url}/api/v1/practice/grades", data={"files": files}).json()
    assert found["grades"][0]["right_after_solution"] == ["gate"]


def test_on_a_phone_a_right_answer_outlasts_later_tries_and_each_message_is_seen(new_page, server):
    page = new_page(390, 600)
    page.goto(f"{server.url}/practice?only=gate,lms")
    expect(page.locator(".contents li")).to_have_count(2)
    open_sheet(page, server, "?only=gate,lms")
    for w0, words in (("-0.5", "Right."), ("0.5", "The bias’s sign reversed")):
        for name, value in (("w0", w0), ("w1", "1"), ("w2", "1")):
            page.locator(f"[name={name}]").fill(value)
        page.keyboard.press("Enter")
        expect(page.locator(".verdict-line")).to_contain_text(words)
        expect(page.locator(".verdict-line")).to_be_in_viewport(ratio=0.99)
    page.reload()
    expect(page.locator(".verdict-line")).to_contain_text("bias’s sign")
    expect(page.locator(".verdict-line")).to_contain_text("still counts")
    expect(page.locator(".contents .score")).to_have_text("1 of 2 right")
    with page.expect_download() as download:
        page.get_by_role("button", name="Save answers").click()
    expect(page.get_by_text("Saved as answers-0.json")).to_be_in_viewport()
    files = [{"name": "saved", "content": download.value.path().read_text("utf-8")}]
    found = page.request.post(f"{server.url}/api/v1/practice/grades", data={"files": files}).json()
    assert found["grades"][0]["score"] == 1


def test_a_version_1_file_opens_and_is_what_the_browser_keeps(new_page, server):
    page = new_page()
    page.goto(f"{server.url}/practice")
    page.locator(".contents input").set_input_files(SAVED)
    expect(page.locator(".contents .score")).to_have_text("1 of 16 right, and 1 after the solution")
    kept = json.loads(page.evaluate("localStorage['perceptarium.practice.\\n0']"))
    boundary = kept["exercises"]["boundary"]
    assert boundary.pop("right_answers") == boundary["answers"]
    assert kept | {"saved_at": ""} == json.loads(SAVED.read_text("utf-8")) | {"saved_at": ""}


def test_a_solution_opens_in_the_playground_or_the_lesson(new_page, server):
    page = open_sheet(new_page(), server, "#perceptron")
    page.get_by_role("button", name="Show solution").click()
    page.get_by_role("button", name="Open in playground").click()
    expect(page.get_by_test_id("point-count")).to_have_text("3")
    page.goto(f"{server.url}/practice#neighbours")
    page.get_by_role("button", name="Show solution").click()
    first = page.locator(".exercise td").first.inner_text()
    page.get_by_role("button", name="Open in lesson").click()
    expect(page.locator(".instances input").first).to_have_value(first)


@pytest.mark.parametrize(
    ("width", "theme", "name"), [(390, "dark", "neighbours"), (1024, "light", "forward")]
)
def test_nothing_spills_and_axe_finds_no_violation(new_page, server, width, theme, name):
    page = open_sheet(new_page(width, color_scheme=theme), server, f"#{name}")
    page.locator(".answers input").first.fill("7")
    page.keyboard.press("Enter")
    page.get_by_role("button", name="Show solution").click()
    expect(page.locator(".verdict-line")).to_contain_text("Not yet")
    expect(page.get_by_role("heading", name="Worked solution")).to_be_visible()
    page.add_script_tag(path=AXE)
    found = page.evaluate(
        """async () => (await axe.run({ rules: { "target-size": { enabled: true } } }))
            .violations.map((v) => [v.id, v.nodes.map((node) => node.html)])"""
    )
    assert (found, page.evaluate("document.documentElement.scrollWidth")) == ([], width)
