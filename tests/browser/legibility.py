"""Opens every panel of every step and view in projector mode, and lists the text that is under
20 px, clipped or overlapping.

    python -m tests.browser.legibility URL [LESSON ...] [--size 1024x768] [--pictures FOLDER]
"""

import argparse
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.browser.conftest import COUNT_REQUESTS
from tests.browser.driving import launch

PROBE = Path(__file__).with_suffix(".js")
DRAWN = """() => window.Plotly && !window.unanswered && new Promise(
    (drawn) => setTimeout(() => requestAnimationFrame(() => drawn(true)), 250))"""


def survey(page, address, keys=""):
    """Yields a name and the faults for each panel of each step or view, while it is on show."""
    page.goto(address)
    frame = page.wait_for_selector("#projector").content_frame()
    frame.wait_for_selector(".lectern")
    for key in keys.replace("a", ""):
        page.keyboard.press(key)
    steps = frame.locator(".step-dots button, .views [role=tab]").count()
    for step in range(steps):
        if step:
            page.keyboard.press("PageDown")
        if "a" in keys:
            page.keyboard.press("a")
            frame.wait_for_selector(".then, .playground", state="attached")
        frame.wait_for_function(DRAWN)
        panels = frame.locator(".lectern .segments button").count()
        abreast = frame.locator(".stage[data-abreast]").count() and "f" not in keys
        for panel in range(2 if abreast else 1, panels + 1):
            page.keyboard.press(str(panel))
            yield f"{step + 1}.{panel}", frame.evaluate("illegible()")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("url")
    parser.add_argument("lessons", nargs="*", help='all by default; "playground" is one too')
    parser.add_argument("--size", default="1024x768")
    parser.add_argument("--keys", default="", help="to press first, such as w; a answers each step")
    parser.add_argument("--pictures", type=Path, help="a folder for screenshots")
    options = parser.parse_args()
    if options.pictures:
        options.pictures.mkdir(exist_ok=True)
    width, height = map(int, options.size.split("x"))
    with sync_playwright() as playwright:
        page = launch(playwright).new_page(viewport={"width": width, "height": height})
        page.add_init_script(COUNT_REQUESTS)
        page.add_init_script(path=PROBE)
        page.on("pageerror", lambda error: print(error.stack))
        page.goto(f"{options.url}/lessons")
        course = page.locator("body").get_attribute("data-course").split()
        for name in options.lessons or ["playground", *course]:
            path = "/?projector=1" if name == "playground" else f"/lessons/{name}?projector=1#1"
            told, pictured = set(), set()
            for place, faults in survey(page, options.url + path, options.keys):
                if fresh := [fault for fault in faults if fault not in told]:
                    print(name, place, " | ".join(fresh), flush=True)
                told.update(faults)
                panel = page.frames[1].locator("[data-front]:not([hidden])").get_attribute("class")
                if options.pictures and panel not in pictured:
                    page.screenshot(path=options.pictures / f"{name}-{place}.jpg")
                    pictured.add(panel)


if __name__ == "__main__":
    main()
