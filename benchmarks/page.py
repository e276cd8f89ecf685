"""The playground in headless Chromium, with the server on the same machine.

Run it with `scripts/benchmark page`. A frame counts only if it shows a later moment of the run.
An argument gives the minutes to watch memory for: `.venv/bin/python benchmarks/page.py 20`.
"""

import random
import statistics
import sys
from collections.abc import Callable
from pathlib import Path

import psutil
from playwright.sync_api import Browser, sync_playwright

sys.path.insert(0, str(Path(__file__).parents[1]))
from benchmarks._tables import large_table
from tests.browser.driving import Playground, Server, launch

WATCH = (Path(__file__).parent / "watch.js").read_text()
SECONDS = 5
Open = Callable[[], Playground]


def opener(browser: Browser, url: str) -> Open:
    def open_playground() -> Playground:
        for context in browser.contexts:
            context.close()
        page = browser.new_page(viewport={"width": 1366, "height": 768})
        page.add_init_script(WATCH)
        app = Playground(page, url)
        page.wait_for_selector("[data-testid=curves] svg")
        return app

    return open_playground


def rates(app: Playground, hidden: tuple[int, ...], flat_out: bool = False) -> str:
    if hidden:
        app.set_layers(*hidden)
    if flat_out:
        app.slide("Speed", "End")
    app.press("Play")
    app.page.wait_for_timeout(1000)
    frames, epochs = app.page.evaluate("seconds => watch.rates(seconds)", SECONDS)
    return f"{frames:.1f} frames/s, {epochs:,.0f} epochs/s"


def in_compare(app: Playground) -> Playground:
    in_view(app, "Compare").page.wait_for_selector("[data-testid=race-curves] svg")
    return app


def in_view(app: Playground, name: str) -> Playground:
    app.page.get_by_role("tab", name=name).click()
    return app


def with_large_table(app: Playground) -> Playground:
    content = large_table(100_000, 20)
    app.press("Your data")
    with app.page.expect_file_chooser() as chooser:
        app.press("Choose a file")
    chooser.value.set_files({"name": "large.csv", "mimeType": "text/csv", "buffer": content})
    app.press("Load")
    app.shows("point-count").to_have_text("100,000", timeout=60_000)
    app.page.wait_for_timeout(3000)
    return app


def seeds_times(app: Playground) -> str:
    times = []
    for _try in range(5):
        times.append(app.page.evaluate("watch.secondsForSeeds()"))
        # Another learning rate and back again makes the page forget the results.
        app.slide("Learning rate η", "ArrowRight")
        app.slide("Learning rate η", "ArrowLeft")
        app.page.wait_for_timeout(500)
    return f"median {statistics.median(times):.2f} s, slowest {max(times):.2f} s"


def spiral_times(app: Playground) -> str:
    app.choose("Two spirals")
    app.slide("Speed", "End")
    times = []
    for _seed in range(20):
        times.append(app.page.evaluate("watch.secondsToAccuracy(98)"))
        app.press("Pause", "New seed")
        app.page.wait_for_timeout(200)
    quick = sum(seconds < 2 for seconds in times)
    return f"median {statistics.median(times):.2f} s; under 2 s for {quick} of 20 seeds"


def click_times(app: Playground) -> str:
    app.press("Play")
    chance = random.Random(0)
    for _click in range(60):
        app.click((chance.uniform(0.05, 0.95), chance.uniform(0.05, 0.95)))
        app.page.wait_for_timeout(chance.uniform(200, 300))
    times = app.page.evaluate("watch.clickTimes")
    slow = statistics.quantiles(times, n=20)[-1]
    return f"median {statistics.median(times):.0f} ms, 95th percentile {slow:.0f} ms"


def first_picture(open_playground: Open) -> str:
    times = [open_playground().page.evaluate("watch.firstPicture") for _ in range(5)]
    return f"median {statistics.median(times):.0f} ms"


def memory(app: Playground, server: Server, minutes: int) -> str:
    """The page's heap after a collection, and the server's resident size, at each quarter."""
    devtools = app.page.context.new_cdp_session(app.page)
    app.set_layers(8, 8)
    app.press("Play")
    readings = []
    for _quarter in range(4):
        app.page.wait_for_timeout(minutes * 15_000)
        devtools.send("HeapProfiler.collectGarbage")
        heap = devtools.send("Runtime.getHeapUsage")["usedSize"]
        resident = psutil.Process(server.process.pid).memory_info().rss
        readings.append(f"{heap / 1e6:.1f} and {resident / 1e6:.0f}")
    return ", ".join(readings) + " MB"


def main(minutes: int) -> None:
    with Server() as server, sync_playwright() as playwright:
        browser = launch(playwright)
        fresh = opener(browser, server.url)
        measures: dict[str, Callable[[], str]] = {
            "Default network": lambda: rates(fresh(), ()),
            "8-8": lambda: rates(fresh(), (8, 8)),
            "Six layers of 8": lambda: rates(fresh(), (8,) * 6),
            "8-8, flat out": lambda: rates(fresh(), (8, 8), flat_out=True),
            "128-128": lambda: rates(fresh(), (128, 128)),
            "Hidden space": lambda: rates(in_view(fresh(), "Hidden space"), ()),
            "Worked update": lambda: rates(in_view(fresh(), "Worked update"), ()),
            "A table of 100,000 × 20": lambda: rates(with_large_table(fresh()), ()),
            "Race of four, default network": lambda: rates(in_compare(fresh()), ()),
            "20 seeds of the default experiment": lambda: seeds_times(in_compare(fresh())),
            "Spiral to 98% test accuracy, flat out": lambda: spiral_times(fresh()),
            "Click to a boundary trained for an epoch on the point": lambda: click_times(fresh()),
            "First picture, cold cache": lambda: first_picture(fresh),
            f"Page and server memory over {minutes} min": lambda: memory(fresh(), server, minutes),
        }
        print(f"Chromium {browser.version}\n\n| Measure | Result |\n|---|---|")
        for name, measure in measures.items():
            print(f"| {name} | {measure()} |", flush=True)


if __name__ == "__main__":
    main(minutes=int(sys.argv[1]) if len(sys.argv) > 1 else 1)
