from playwright.sync_api import expect


def test_a_line_is_revealed_only_by_a_right_prediction(new_page, server):
    page = new_page()
    page.goto(f"{server.url}/lessons/backpropagation")
    working, onward = page.get_by_test_id("working"), page.get_by_role("button", name="Next line")

    def predict(name, guess):
        box = page.get_by_role("textbox", name=f"Predict {name}", exact=True)
        box.fill(guess)
        box.press("Enter")

    predict("z1", "0.9")
    expect(page.get_by_text("Not 0.9.")).to_be_visible()
    expect(working).to_contain_text("sigmoid(0) = ?")
    expect(onward).to_be_disabled()
    predict("z1", "1/2")
    expect(working).to_contain_text("sigmoid(0) = 0.5")
    for name, guess in (("y", "0.5"), ("e", "1")):
        onward.click()
        predict(name, guess)
        expect(page.get_by_text("Your prediction was right")).to_be_visible()
    expect(page.get_by_test_id("goal")).to_contain_text("Goal met")


def test_a_regression_on_two_inputs_opens_in_the_playground(new_page, server):
    page = new_page()
    page.goto(f"{server.url}/lessons/backpropagation")
    page.get_by_role("button", name="Open in playground").click()
    page.get_by_role("tab", name="Worked update").click()
    expect(page.get_by_test_id("standing")).to_contain_text("Point 1 makes update 1")
