import pytest
from playwright.sync_api import sync_playwright

from pageone.tools.site import site_files
from tests.browser import chromium
from tests.browser.hosting import Hosting
from tests.browser.rooms import family_at_home
from tests.browser.tab import Tab, open_context


@pytest.fixture(scope="session")
def site():
    return site_files()


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as playwright:
        yield playwright


@pytest.fixture(scope="session")
def browser(playwright):
    return chromium.launch(playwright)


@pytest.fixture
def hosting(site):
    with Hosting({"/a/b/": site}) as hosting:
        yield hosting


@pytest.fixture
def new_tab(browser, hosting):
    """Makes tabs, each in a fresh profile unless given a context. Any complaint left in one fails the test."""
    tabs = []

    def new_tab(context=None, path="/a/b/", **options):
        tabs.append(Tab(context or open_context(browser, **options), hosting.origin + path))
        return tabs[-1]

    yield new_tab
    for context in {tab.context for tab in tabs}:
        context.close()
    assert [complaint for tab in tabs for complaint in tab.complaints] == []


@pytest.fixture(scope="session")
def running_tab(browser, site):
    with Hosting({"/a/b/": site}) as hosting:
        yield Tab(open_context(browser), hosting.origin + "/a/b/").open()


@pytest.fixture
def tab(running_tab):
    """A tab whose Python is already running, back at home with nothing saved. Starting one takes seconds."""
    running_tab.resize((390, 844))
    running_tab.follow("#game=page-one")
    running_tab.clear_storage()
    running_tab.choose_settings()
    running_tab.follow("#lang=ja&pace=instant")
    running_tab.complaints.clear()
    yield running_tab
    assert running_tab.complaints == []


@pytest.fixture
def family(playwright, site, tmp_path):
    with family_at_home(playwright, site, tmp_path) as family:
        yield family
        assert [complaint for tab in family.tabs for complaint in tab.complaints] == []
