from playwright.sync_api import expect

from perceptarium_app.course import library


def test_an_inhibitory_spike_stops_the_firing_only_once_it_is_dragged_into_time(new_page, server):
    page = new_page()
    page.goto(f"{server.url}/lessons/neuron#2")
    fired, lane = page.get_by_test_id("fired"), page.get_by_role("slider", name="at synapse 3")
    expect(fired).to_have_text("0 spikes out")
    page.get_by_role("slider", name="Timeline").fill("100")
    expect(fired).to_have_text("1 spike out")

    def at(time):
        return {"x": lane.bounding_box()["width"] * time / 100, "y": 20}

    lane.click(position=at(10))
    expect(lane).to_have_attribute("aria-valuetext", "10 ms, a spike")
    lane.drag_to(lane, source_position=at(10), target_position=at(46))
    expect(page.get_by_test_id("goal")).to_contain_text("Goal met")
    lane.click(position=at(46))
    expect(fired).to_have_text("1 spike out")
    lane.press("ArrowRight")
    lane.press("Enter")
    expect(lane).to_have_attribute("aria-valuetext", "47 ms, a spike")
    expect(fired).to_have_text("0 spikes out")


def test_the_history_leads_to_lessons_and_keeps_a_path_prefix(new_page, server):
    page = new_page()

    def strip_prefix(route):
        answer = route.fetch(url=route.request.url.replace("/teach/", "/"))
        text = answer.text().replace('data-root=""', 'data-root="/teach"')
        route.fulfill(body=text, content_type="text/html")

    page.route("**/teach/lessons/*", strip_prefix)
    page.goto(f"{server.url}/teach/lessons/neuron#6")
    links = page.locator(".milestones a")
    expect(links).to_have_count(10)
    addresses = links.evaluate_all("links => links.map((link) => link.pathname)")
    assert set(addresses) <= {f"/teach/lessons/{name}" for name in library.listings()}
    page.get_by_role("link", name="Hopfield networks").click()
    expect(page).to_have_url(f"{server.url}/teach/lessons/hopfield#1")
