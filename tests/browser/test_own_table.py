"""Opening the user's own table: the preview, and the Data panel afterwards."""

import io

import pytest
import xlsxwriter
from playwright.sync_api import expect

from perceptarium.limits import MAX_COLUMNS, MAX_FILE_BYTES, MAX_ROWS

PLANTS = """Survey of 2024
id,size,soil,weight,kind
1,1.5,clay,10,fern
2,2.5,Clay,20,moss
3,,sand,30,fern
4,4.5,sand,45,moss
5,5.5,clay,50,fern
"""
GIVE = """([type, name, text]) => {
    const held = new DataTransfer();
    if (name) held.items.add(new File([text], name));
    else held.setData("text/plain", text);
    const options = { bubbles: true, cancelable: true, dataTransfer: held, clipboardData: held };
    const Kind = type === "paste" ? ClipboardEvent : DragEvent;
    document.activeElement.dispatchEvent(new Kind(type, options));
}"""


def pick(app, content, name="plants.csv"):
    app.press("Your data")
    with app.page.expect_file_chooser() as chooser:
        app.press("Choose a file")
    buffer = content if isinstance(content, bytes) else content.encode()
    chooser.value.set_files({"name": name, "mimeType": "text/plain", "buffer": buffer})
    return app.page.get_by_role("dialog", name=name)


def shows_table(app, words):
    expect(app.page.locator("[data-panel=data] .about")).to_have_text(words)


def test_the_preview_says_what_was_left_out_and_loading_can_be_undone(app):
    dialog = pick(app, PLANTS)
    for words in (
        "4 rows, 3 input columns → kind (2 classes: fern, moss)",
        "1 row dropped for a missing value",
        "no part of the table: line 1",
        "Identifiers",
        "“Clay” is read as “clay”",
    ):
        expect(dialog).to_contain_text(words)
    dialog.get_by_label("Role of size").select_option("ignored")
    expect(dialog).to_contain_text("5 rows, 2 input columns")
    app.press("Load")
    shows_table(app, "5 rows, 3 inputs from 2 columns → kind (2 classes)")
    expect(app.page.get_by_role("slider", name="Noise")).to_be_hidden()
    app.page.keyboard.press("Control+z")
    expect(app.button("Circles")).to_have_attribute("aria-pressed", "true")


def test_the_table_and_its_file_outlast_a_built_in_set_and_a_reload(app):
    app.page.evaluate(GIVE, ["drop", "plants.csv", PLANTS])
    app.press("Load")
    shows_table(app, "4 rows, 4 inputs from 3 columns → kind (2 classes)")
    app.choose("Iris")
    expect(app.page.locator("[data-panel=data]")).to_contain_text("Edgar Anderson")
    app.shows("point-count").to_have_text("150")
    app.reload()
    app.press("plants.csv", "Choose columns")
    app.page.get_by_label("Role of weight").select_option("target")
    expect(app.page.get_by_role("dialog").get_by_label("Task")).to_have_value("regression")
    app.press("Load")
    shows_table(app, "4 rows, 5 inputs from 3 columns → weight")


def test_pasted_cells_that_could_be_read_two_ways_get_the_control_that_settles_it(app):
    app.page.evaluate(GIVE, ["paste", None, "a\tkind\n1,234\tp\n2,345\tq\n3,456\tp\n"])
    dialog = app.page.get_by_role("dialog", name="Pasted cells")
    expect(dialog.get_by_role("alert")).to_contain_text("three decimals or a mark for thousands")
    expect(app.button("Load")).to_be_disabled()
    expect(dialog.get_by_label("Decimal mark")).to_be_focused()
    dialog.get_by_label("Decimal mark").select_option("comma")
    app.press("Load")
    shows_table(app, "3 rows, 1 input → kind (2 classes)")
    assert app.saved()["experiment"]["data"]["inputs"] == [[1.234], [2.345], [3.456]]


def test_a_sheet_that_cannot_be_read_leaves_the_others_on_offer(app):
    content = io.BytesIO()
    with xlsxwriter.Workbook(content) as book:
        book.add_worksheet("Note").write(0, 0, "Measured in May")
        sheet = book.add_worksheet("Plants")
        for row, cells in enumerate([["size", "kind"], [1.5, "fern"], [2.5, "moss"]]):
            sheet.write_row(row, 0, cells)
    dialog = pick(app, content.getvalue(), "plants.xlsx")
    dialog.get_by_role("combobox", name="Sheet").select_option("Note")
    expect(dialog.get_by_role("alert")).to_contain_text("only one column")
    dialog.get_by_role("combobox", name="Sheet").select_option("Plants")
    expect(dialog).to_contain_text("2 rows, 1 input column → kind")


@pytest.mark.parametrize(
    ("line", "count", "words"),
    [
        ("1", MAX_FILE_BYTES + 1, "at most 25 MB"),
        ("1,2\n", MAX_ROWS + 1000, f"at most {MAX_ROWS:,} rows"),
        ("1," * MAX_COLUMNS + "1\n", 3, f"at most {MAX_COLUMNS:,} columns"),
    ],
    ids=["bytes", "rows", "columns"],
)
def test_a_file_past_a_limit_is_refused(app, line, count, words):
    drop = f"([line, count]) => ({GIVE})(['drop', 'big.csv', line.repeat(count)])"
    app.page.evaluate(drop, [line, count])
    expect(app.page.get_by_role("alert")).to_contain_text(words)


def test_a_dropped_experiment_opens_as_one(app):
    moons = '{"data": {"kind": "generated", "name": "moons", "count": 40}}'
    app.page.evaluate(GIVE, ["drop", "moons.json", moons])
    app.shows("point-count").to_have_text("40")


def test_names_stay_plain_text(app):
    name, label = "<img src=x onerror=alert(1)>", "<a href=x>a</a>"
    dialog = pick(app, f"{name},kind\n1.5,{label}\n2.5,=1+1\n", "<b>.csv")
    expect(dialog.get_by_role("columnheader", name=name, exact=True)).to_be_visible()
    app.press("Load")
    app.page.get_by_role("tab", name="Table").click()
    expect(app.page.get_by_role("grid")).to_contain_text(name)
    expect(app.page.get_by_role("grid")).to_contain_text(label)
    expect(app.page.locator("img[src=x], a[href=x]")).to_have_count(0)


@pytest.mark.parametrize("out_of_sight", [False, True])
def test_a_table_that_makes_way_for_another_is_kept_with_its_run(app, out_of_sight):
    app.page.evaluate(GIVE, ["drop", "plants.csv", PLANTS])
    app.press("Load")
    app.shows("point-count").to_have_text("4")
    app.press("Step 1 epoch")
    app.shows("epoch").to_have_text("1")
    if out_of_sight:
        app.choose("Iris")
    app.page.evaluate(GIVE, ["drop", "more.csv", PLANTS + "6,6.5,sand,60,moss\n"])
    app.press("Load")
    expect(app.page.locator(".notices")).to_contain_text("kept under Open")
    app.press("Open")
    expect(app.page.locator(".earlier span")).to_have_text(["plants.csv"])
    app.page.locator(".earlier").click()
    app.shows("point-count").to_have_text("4")
    app.shows("epoch").to_have_text("1")
    app.press("Open")
    expect(app.page.locator(".earlier span").first).to_have_text("more.csv")


def test_a_table_opens_on_the_inputs_that_tell_most_and_goes_back_to_them(app):
    rows = [
        f"{i % 7},{i % 5},{i % 2 * 9 + i % 3},{i % 2 * 9 - i % 3},{'ab'[i % 2]}" for i in range(40)
    ]
    app.page.evaluate(GIVE, ["drop", "own.csv", "\n".join(["p,q,r,s,kind", *rows])])
    app.press("Load")
    titles = expect(app.plot.locator(".xtitle, .ytitle"))
    titles.to_have_text(["r", "s"])
    app.press("Principal components")
    titles.to_contain_text(["Component 1", "Component 2"])
    app.press("Principal components")
    titles.to_have_text(["r", "s"])
