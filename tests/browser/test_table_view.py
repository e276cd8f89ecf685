"""The Table view: editing by keyboard, predictions, and tables too large to draw whole."""

from playwright.sync_api import expect

from tests.browser.test_own_table import GIVE, PLANTS


def open_table(app, text=None):
    if text:
        app.page.evaluate(GIVE, ["drop", "own.csv", text])
        app.press("Load")
        expect(app.button("own.csv")).to_be_visible()
    app.page.get_by_role("tab", name="Table").click()
    grid = app.page.get_by_role("grid")
    expect(cells(app, 1).last).not_to_be_empty()
    grid.focus()
    return grid


def cells(app, row):
    """Row 0 is the one to try."""
    return app.page.locator(f'[aria-rowindex="{row + 2}"]').get_by_role("gridcell")


def keys(app, *pressed):
    for key in pressed:
        app.page.keyboard.press(key)


def test_rows_are_edited_added_and_deleted_by_keyboard_while_training_goes_on(app):
    grid = open_table(app, PLANTS)
    titles = ["Row", "size", "soil", "weight", "kind", "Set", "Prediction"]
    expect(grid.get_by_role("columnheader")).to_have_text(titles)
    keys(app, "Space", "7", "Tab", "s", "Tab", "8", "Tab", "m", "Tab", "Space")
    expect(cells(app, 1)).to_contain_text(["7", "sand", "8", "moss", "test"])
    keys(app, "Home", "Insert", "x", "Enter")
    expect(app.page.get_by_role("tooltip")).to_contain_text("Type a number")
    keys(app, "Backspace", "9", "Enter", "Shift+ArrowDown", "Delete")
    app.shows("table-tally").to_contain_text("3 rows")
    data = app.saved()["experiment"]["data"]
    assert data["inputs"] == [[7, 0, 1, 8], [9, 0, 1, 8], [5.5, 1, 0, 50]]
    assert (data["targets"], data["test"]) == ([1, 1, 0], [True, False, False])
    keys(app, "Control+z")
    app.shows("table-tally").to_contain_text("5 rows")
    app.wait_until("epoch", app.number("epoch") + 1)


def test_a_typed_row_is_predicted_and_mistakes_are_found(app):
    app.choose("AND gate")
    app.press("Play")
    expect(app.page.locator(".notices")).to_contain_text("Converged")
    open_table(app)
    app.shows("table-tally").to_have_text("4 rows, 0 mistakes")
    expect(cells(app, 0).last).to_have_text("Class 0")
    keys(app, "ArrowUp", "1", "Tab", "1", "Enter")
    expect(cells(app, 0).last).to_have_text("Class 1")

    cells(app, 3).nth(2).click()
    keys(app, "Space", "Control+Home")
    app.shows("table-tally").to_have_text("4 rows, 1 mistake")
    app.press("Next mistake")
    chosen = app.page.get_by_role("row", selected=True)
    expect(chosen.get_by_role("rowheader")).to_have_text("3")
    expect(chosen.get_by_role("img", name="mistake")).to_be_visible()


def test_pasted_cells_go_into_the_table_if_they_suit_it(app):
    open_table(app, PLANTS)
    keys(app, "Control+ArrowDown")
    app.page.evaluate(GIVE, ["paste", None, "6\tsand\t61\tmoss\r\n7\tclay\t71\tfern\r\n"])
    expect(cells(app, 5)).to_contain_text(["7", "clay", "71", "fern"])
    app.page.evaluate(GIVE, ["paste", None, "a\tb\n1\t2\n3\t5\n"])
    expect(app.page.get_by_role("dialog", name="Pasted cells")).to_be_visible()


def test_only_the_cells_in_sight_are_drawn(app):
    names = ",".join(f"c{j}" for j in range(100))
    rows = (",".join(f"{i}.{j}" for j in range(100)) + f",{'pq'[i % 2]}" for i in range(300))
    grid = open_table(app, "\n".join([f"{names},kind", *rows]))
    keys(app, "Control+End", "ArrowLeft", "ArrowLeft")
    expect(grid.locator(".cursor")).to_have_text("299.99")
    expect(grid.locator(".cursor")).to_be_in_viewport()
    expect(grid.get_by_role("rowheader", name="300")).to_be_in_viewport()
    expect(grid.get_by_role("gridcell").nth(500)).to_have_count(0)


def test_a_number_that_can_be_read_two_ways_is_asked_about(app):
    open_table(app, PLANTS)
    for typed, read in [("0,125", "0.125"), ("1,234.5", "1234.5"), ("-1,234,567", "1234567")]:
        keys(app, *typed, "Enter", "ArrowUp")
        expect(cells(app, 1).first).to_contain_text(read)
    keys(app, *"150,000", "Enter")
    expect(app.page.get_by_role("tooltip")).to_contain_text("Type 150000 or 150")
    keys(app, "Escape")
    expect(cells(app, 1).first).to_contain_text("1234567")
