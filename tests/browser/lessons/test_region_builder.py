from playwright.sync_api import expect


class Pad:
    """Places are in the plot's own units, from −5 to 5."""

    def __init__(self, page, server, step):
        page.goto(f"{server.url}/lessons/region-builder#{step}")
        self.page, self.area = page, page.get_by_test_id("region-pad")
        self.structure = expect(page.get_by_test_id("structure"))
        self.structure.to_contain_text("The network")

    def offset(self, x, y):
        side = self.area.bounding_box()["width"]
        return {"x": side * (5 + x) / 10, "y": side * (5 - y) / 10}

    def drag(self, start, end):
        self.area.hover(position=self.offset(*start))
        self.page.mouse.down()
        box, to = self.area.bounding_box(), self.offset(*end)
        self.page.mouse.move(box["x"] + to["x"], box["y"] + to["y"], steps=4)
        self.page.mouse.up()

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)


def test_corners_are_dragged_and_added_and_a_unit_shows_its_line(new_page, server):
    page = new_page()
    pad = Pad(page, server, 1)
    pad.button("z₁: half-plane").hover()
    expect(page.get_by_test_id("unit-words")).to_contain_text("z₁ = 1 where 2.5 + x₂ > 0")
    pad.drag((0, 3), (2.5, 2.5))
    pad.drag((-0.25, 0), (-2.5, 2.5))
    pad.structure.to_have_text("The network: 2–4–1")
    expect(page.get_by_test_id("goal")).to_contain_text("Goal met")
    pad.button("Undo").click()
    pad.structure.to_have_text("The network: 2–3–1")


def test_a_hole_is_cut_by_touch_and_the_network_opens_in_the_playground(new_page, server):
    page = new_page(390, 844, has_touch=True)
    pad = Pad(page, server, 4)
    pad.button("Hole").tap()
    for corner in [(-1.5, -1.5), (1.5, -1.5), (1.5, 1), (-1.5, 1), (-1.5, -1.5)]:
        pad.area.tap(position=pad.offset(*corner))
    expect(pad.button("p₂: AND, cut away")).to_be_visible()
    expect(page.get_by_test_id("goal")).to_contain_text("Goal met")
    pad.button("Open in playground").tap()
    expect(page.get_by_test_id("point-count")).to_have_text("300")
    expect(page.get_by_test_id("train-accuracy")).to_have_text("100.0%")


def test_a_crossed_outline_is_drawn_by_keyboard_guessed_and_kept(new_page, server):
    page = new_page()
    pad = Pad(page, server, 5)
    pad.area.focus()
    for moves in ([], ["Up", "Up", "Right", "Right"], ["Down"] * 2, ["Up", "Up", "Left", "Left"]):
        for move in moves:
            page.keyboard.press(f"Arrow{move}")
        page.keyboard.press("Enter")
    pad.button("Finish").press("Enter")
    pad.structure.to_have_text("Your guess: 2–3–1")
    verdict = expect(page.get_by_test_id("judgement"))
    for more, title in [
        ([], "Too few lines"),
        (["lines"], "Too few pieces"),
        (["pieces"] * 2, "Right"),
    ]:
        for layer in more:
            pad.button(f"More {layer}").press("Enter")
        pad.button("Check").press("Enter")
        verdict.to_contain_text(title)
    page.reload()
    pad.structure.to_have_text("The network: 2–4–2–1")
    pad.button("Corner 1 of shape 1").press("Delete")
    pad.structure.to_have_text("The network: 2–3–1")
