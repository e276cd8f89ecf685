from playwright.sync_api import expect


def test_parity_is_learnt_for_long_sequences_and_the_rival_can_be_changed(new_page, server):
    page = new_page()
    page.goto(f"{server.url}/lessons/recurrent#5")
    key = page.locator(".long-sequences .key")
    expect(key).to_contain_text("with 81 weights")
    page.get_by_role("slider", name="Rival's window", exact=True).press("ArrowRight")
    expect(key).to_contain_text("with 101 weights")
    page.get_by_role("button", name="Play", exact=True).click()
    expect(page.get_by_test_id("goal")).to_contain_text("Goal met", timeout=60_000)


def test_the_gradient_vanishes_with_sigmoids_and_is_absent_with_steps(new_page, server):
    page = new_page()
    page.goto(f"{server.url}/lessons/recurrent#4")
    activation = page.get_by_role("combobox", name="Activation g")
    activation.select_option("step")
    expect(page.get_by_text("no gradient sets off")).to_be_visible()
    activation.select_option("sigmoid")
    expect(page.get_by_test_id("goal")).to_contain_text("Goal met")


def test_the_recurrent_weights_are_listed_with_no_diagram_on_show(new_page, server):
    page = new_page()
    page.goto(f"{server.url}/lessons/recurrent#2")
    page.get_by_role("tab", name="Weights").click()
    expect(page.get_by_role("columnheader", name="from c₁₀")).to_have_count(1)


def test_the_playground_offers_only_the_models_that_it_can_draw(app):
    models = app.page.get_by_role("group", name="Model", exact=True).get_by_role("button")
    expect(models).to_have_text(["Network", "Perceptron"])
