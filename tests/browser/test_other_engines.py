import pytest
from selenium.common import ElementClickInterceptedException, StaleElementReferenceException
from selenium.webdriver.common.by import By
from selenium.webdriver.support.ui import WebDriverWait

from tests.browser import other_engines
from tests.browser.hosting import Hosting
from tests.browser.tab import NEXT_THING, STEPS


class Window:
    def __init__(self, driver):
        self.driver = driver
        self.patience = WebDriverWait(
            driver, 90, 0.05, (ElementClickInterceptedException, StaleElementReferenceException)
        )

    def find(self, selector):
        return self.driver.find_elements(By.CSS_SELECTOR, selector)

    def wait(self, selector):
        return self.patience.until(lambda _: self.find(selector))[0]

    def click(self, *selectors):
        """The first of these that is there."""
        self.patience.until(lambda _: any(found[0].click() or True for found in map(self.find, selectors) if found))

    def step(self):
        self.wait(NEXT_THING)
        assert not self.find(".dialog"), self.find(".dialog")[0].get_attribute("outerHTML")
        if self.find('body[data-screen="result"]'):
            return False
        self.click(*STEPS)
        return True

    def table(self):
        self.wait(NEXT_THING)
        return [part.get_attribute("textContent") for part in self.find(".plate, .laid, .middle")]

    def load(self, address):
        self.driver.get("about:blank")
        self.driver.get(address)
        self.wait("html[data-ready]")


@pytest.mark.slow
@pytest.mark.parametrize("engine", [other_engines.firefox, other_engines.webkit], ids=["firefox", "webkit"])
def test_play_resume_and_offline_start(engine, site):
    with engine() as driver:
        window = Window(driver)
        driver.set_window_size(1100, 900)
        with Hosting({"/a/b/": site}) as hosting:
            address = hosting.origin + "/a/b/"
            window.load(address + "#seed=3&players=3&pace=fast")
            window.wait(".offline")
            window.click('[data-action="start"]')
            for _ in range(3):
                window.step()
            before = window.table()
        # The server is gone from here on. The query makes an address that the HTTP cache has never seen.
        window.load(address + "?offline#pace=instant")
        window.click('[data-action="resume"]')
        assert window.table() == before
        while window.step():
            pass
        window.click('[data-action="home"]')
        window.click('[data-value="goblin-poker"]')
        window.click('[data-action="start"]')
        while window.step():
            pass
        assert len(window.find("td.place")) == 4
