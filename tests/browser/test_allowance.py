"""The lessons keep to their share of the browser's storage."""

import pytest

# Saves steps whose timelines, or else whose data, take 100,000 characters each.
FILL = """async (inTimeline) => {
    const script = document.querySelector("script[type=module][src]").src;
    const { setWithinAllowance } = await import(new URL("core/allowance.js", script));
    localStorage["perceptarium.playground"] = "mine";
    const metrics = "m".repeat(inTimeline ? 500 : 0), data = "d".repeat(inTimeline ? 0 : 1e5);
    const moments = Array.from({ length: 200 }, (_, tick) => ({ tick, metrics }));
    const keys = Array.from({ length: 60 }, (_, i) => `perceptarium.lesson.any/${i}`);
    for (const [savedAt, key] of keys.entries())
        setWithinAllowance(localStorage, key, JSON.stringify({ savedAt, work: { data, moments } }));
    const texts = keys.map((key) => localStorage.getItem(key));
    return {
        size: texts.join("").length,
        ticks: texts.map((text) => text && JSON.parse(text).work.moments.map(({ tick }) => tick)),
        playground: localStorage["perceptarium.playground"],
    };
}"""


@pytest.mark.parametrize("in_timeline", [True, False])
def test_old_timelines_are_thinned_before_old_work_is_forgotten(new_page, server, in_timeline):
    page = new_page()
    page.goto(f"{server.url}/lessons")
    kept = page.evaluate(FILL, in_timeline)
    oldest, newest = kept["ticks"][0], kept["ticks"][-1]
    assert kept["size"] <= 1_500_000
    assert kept["playground"] == "mine"
    assert newest == list(range(200))
    if in_timeline:
        assert all(kept["ticks"])
        assert (oldest[0], oldest[-1]) == (0, 199)
        assert len(oldest) <= 17
    else:
        assert oldest is None
