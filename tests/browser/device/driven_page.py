"""As much of Playwright's page as the gestures use, on a Selenium driver."""

import time
from types import SimpleNamespace

from selenium.webdriver.common.actions.action_builder import ActionBuilder

from tests.browser.hands import tap

_PATIENCE_SECONDS = 90


class DrivenPage:
    def __init__(self, driver):
        self.driver = driver
        self.mouse = SimpleNamespace(click=self._click)

    @property
    def viewport_size(self):
        return self.evaluate("() => ({width: innerWidth, height: innerHeight})")

    def evaluate(self, function, *arguments):
        return self.driver.execute_script(f"return ({function})(...arguments)", *arguments)

    def locator(self, selector):
        return _Locator(self, selector)

    def wait_for_timeout(self, milliseconds):
        time.sleep(milliseconds / 1000)

    def _click(self, x, y):
        actions = ActionBuilder(self.driver, duration=0)
        actions.pointer_action.move_to_location(x, y).click()
        actions.perform()


class _Locator:
    """It always stands for the first element that matches."""

    def __init__(self, page, selector):
        self.page, self._selector = page, selector

    @property
    def first(self):
        return self

    def count(self):
        return self.page.evaluate("(css) => document.querySelectorAll(css).length", self._selector)

    def wait_for(self):
        deadline = time.monotonic() + _PATIENCE_SECONDS
        while not self.evaluate("(element) => element?.getClientRects().length"):
            assert time.monotonic() < deadline, f"{self._selector} did not appear"
            time.sleep(0.05)

    def evaluate(self, function):
        on_first = f"(css) => ({function})(document.querySelector(css))"
        return self.page.evaluate(on_first, self._selector)

    def get_attribute(self, name):
        return self.evaluate(f"(element) => element.getAttribute({name!r})")

    def click(self):
        tap(self)
