import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.driving import Playground, Server, launch

expect.set_options(timeout=15_000)

# A request counts until the page has acted on its answer. Playground.settle waits on this.
COUNT_REQUESTS = """{
    const send = fetch;
    window.unanswered = 0;
    window.fetch = async (...request) => {
        unanswered++;
        try {
            const answer = await send(...request);
            return new Response(await answer.arrayBuffer(), answer);
        } finally {
            setTimeout(() => unanswered--, 20);
        }
    };
}"""


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield launch(playwright)


@pytest.fixture(scope="session")
def server():
    with Server() as running:
        yield running


@pytest.fixture
def new_page(browser):
    """Opens pages that fail the test if a script errs or another host is asked for anything."""
    contexts, faults = [], []

    def check_console(message):
        # Tests of refusals and outages make requests fail on purpose.
        if message.type == "error" and "Failed to load resource" not in message.text:
            faults.append(message.text)

    def check_host(request):
        if not request.url.startswith(("http://127.0.0.1:", "data:", "blob:")):
            faults.append(request.url)

    def open_page(width=1366, height=768, **options):
        context = browser.new_context(viewport={"width": width, "height": height}, **options)
        context.add_init_script(COUNT_REQUESTS)
        contexts.append(context)
        page = context.new_page()
        page.on("pageerror", lambda error: faults.append(error.stack))
        page.on("console", check_console)
        page.on("request", check_host)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert faults == []


@pytest.fixture
def app(new_page, server):
    return Playground(new_page(), server.url)
