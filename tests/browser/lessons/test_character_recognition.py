import pytest
from playwright.sync_api import expect

import perceptarium
from perceptarium_app.course import library

# A T that is a row short, as two strokes from one (row, column) to another.
STROKES = [((1, 1), (1, 5)), ((2, 3), (6, 3))]


def open_step(page, server, step):
    page.goto(f"{server.url}/lessons/character-recognition#{step}")
    expect(page.get_by_test_id("reading")).not_to_be_empty()
    return page


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def cell(page, row, column):
    return button(page, f"Row {row}, column {column}")


def centre(page, place):
    box = cell(page, *place).bounding_box()
    return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}


def by_mouse(page, start, end):
    page.mouse.move(**centre(page, start))
    page.mouse.down()
    page.mouse.move(**centre(page, end))
    page.mouse.up()


def by_touch(page, start, end):
    page.locator(".pad").scroll_into_view_if_needed()
    screen = page.context.new_cdp_session(page)
    touches = {"Start": [centre(page, start)], "Move": [centre(page, end)], "End": []}
    for kind, points in touches.items():
        screen.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points})


def by_keyboard(page, start, end):
    cell(page, *start).press("Space")
    for key in ["Down"] * (end[0] - start[0]) + ["Right"] * (end[1] - start[1]):
        page.keyboard.press(f"Shift+Arrow{key}")


@pytest.mark.parametrize("stroke", [by_mouse, by_touch, by_keyboard])
def test_a_drawn_t_is_read_and_a_stroke_on_ink_rubs_out(new_page, server, stroke):
    phone = {"width": 390, "height": 844, "has_touch": True} if stroke is by_touch else {}
    page = open_step(new_page(**phone), server, 2)
    ink = page.locator(".pad [aria-pressed=true]")
    for start, end in STROKES:
        stroke(page, start, end)
    expect(ink).to_have_count(10)
    expect(page.get_by_test_id("reading")).to_have_text("Read asT")
    expect(page.get_by_test_id("goal")).to_contain_text("Goal met")
    stroke(page, *STROKES[0])
    expect(ink).to_have_count(5)


def test_a_misread_drawing_can_be_taught(new_page, server):
    page = open_step(new_page(), server, 3)
    expect(page.get_by_test_id("reading")).to_have_text("Read asT")
    button(page, "Add the drawing to class 2").click()
    button(page, "Play").click()
    expect(page.get_by_test_id("goal")).to_contain_text("Goal met")


def test_an_alphabet_can_be_drawn_named_redrawn_and_learnt(new_page, server):
    page = open_step(new_page(), server, 6)
    button(page, "New class").click()
    page.get_by_role("textbox", name="Name of class 3").fill("<b>")
    for target in (1, 2, 3):
        by_mouse(page, (target, 1), (target, 5))
        button(page, f"Add the drawing to class {target}").click()
        button(page, "Clear the drawing").click()
    button(page, "Character 4").click()
    by_mouse(page, (7, 1), (7, 5))
    button(page, "Replace").click()
    button(page, "Play").click()
    expect(page.get_by_test_id("goal")).to_contain_text("Goal met")
    button(page, "Character 1").click()
    expect(page.get_by_test_id("reading")).to_have_text("Read as1")
    button(page, "Character 4").click()
    expect(page.locator(".pad [aria-pressed=true]")).to_have_count(10)
    expect(page.get_by_test_id("reading")).to_have_text("Read as<b>")
    button(page, "Remove").click()
    expect(page.locator(".tile")).to_have_count(3)


def test_the_later_steps_start_from_the_weights_that_the_first_learns():
    first, second, *_ = library.lesson("character-recognition").steps
    learnt = perceptarium.train(first.stage.experiment, epochs=10).state.weights
    assert learnt == second.stage.experiment.model.weights
