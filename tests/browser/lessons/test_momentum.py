from playwright.sync_api import expect


def test_a_typed_rival_races_and_play_stops_at_the_end(new_page, server):
    page = new_page()
    page.goto(f"{server.url}/lessons/momentum#3")
    rival = page.get_by_role("textbox", name="Momentum α of rival 1")
    expect(rival).to_have_value("0.95")
    rival.fill("0.5")
    rival.press("Enter")
    expect(rival).to_have_value("0.5")
    page.get_by_role("slider", name="Speed").press("End")
    page.get_by_role("button", name="Play", exact=True).click()
    expect(page.get_by_test_id("finished-1")).to_have_text("52 updates")
    expect(page.get_by_role("button", name="Play", exact=True)).to_be_visible()
    page.get_by_role("button", name="Reset", exact=True).click()
    expect(page.get_by_test_id("finished-1")).to_have_text("–")
