"""How soon each lesson's views follow a drag, in headless Chromium.

Run it with `scripts/benchmark lessons`. Each step's first six handles, sliders or points are nudged
back and forth, and each lesson's slowest is shown by its median. 3-D is drawn in software here.
Arguments name the lessons to time.
"""

import statistics
import sys
from pathlib import Path

from playwright.sync_api import Locator, Page, sync_playwright

from perceptarium_app.course import library

sys.path.insert(0, str(Path(__file__).parents[1]))
from tests.browser.driving import Server, launch

WATCH = (Path(__file__).parent / "watch.js").read_text()
HANDLES = "[type=range], [role=slider], .grip, [data-points=movable], [data-testid=error-map]"
MOVABLE = f":is(.stage, .step-controls) :is({HANDLES}):visible"


def median_time(page: Page, control: Locator) -> float | None:
    times = []
    for turn in range(5):
        took = control.evaluate("(it, on) => watch.nudge(it, on)", turn % 2 == 0)
        times += [took] if took else []
        if turn and not times:
            break  # it moves neither way
        page.wait_for_timeout(60)
    return statistics.median(times) if times else None


def main() -> None:
    print("| Lesson | Slowest flat view, ms | Slowest with 3-D, ms |\n|---|--:|--:|")
    with Server() as server, sync_playwright() as playwright:
        page = launch(playwright).new_page(viewport={"width": 1366, "height": 768})
        page.add_init_script(WATCH)
        for name in sys.argv[1:] or library.listings():
            page.goto(f"{server.url}/lessons/{name}")
            page.wait_for_function("window.Plotly")
            times: dict[bool, list[float]] = {False: [], True: []}
            for step in page.locator(".step-dots button").all():
                step.click()
                page.wait_for_timeout(700)
                solid = page.locator(".gl-container canvas:visible").count() > 0
                found = (median_time(page, control) for control in page.locator(MOVABLE).all()[:6])
                times[solid] += filter(None, found)
            flat, space = (f"{max(some):.0f}" if some else "" for some in times.values())
            print(f"| `{name}` | {flat} | {space} |", flush=True)


if __name__ == "__main__":
    main()
