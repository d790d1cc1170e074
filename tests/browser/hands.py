"""The ways in which a player works a page. Each is called with the element to use."""

import math
import weakref

# A second press on the same spot is ignored for this long; see web/src/lib/taps.ts.
ECHO_MS = 470
_SAME_SPOT = 30
_last_spots = weakref.WeakKeyDictionary()


def aim(locator):
    """Waits as a person would before tapping the same spot again, and returns the spot."""
    locator.wait_for()
    # A mat is tapped by its head, since its middle may hold a card.
    spot = locator.evaluate("""(element) => {
        element.scrollIntoView({block: 'nearest'});
        const box = element.getBoundingClientRect();
        return [box.x + box.width / 2, box.y + (element.matches('.open') ? 8 : box.height / 2)];
    }""")
    page = locator.page
    if math.dist(spot, _last_spots.get(page, (-99, -99))) < _SAME_SPOT:
        page.wait_for_timeout(ECHO_MS)
    _last_spots[page] = spot
    return spot


def touch(page, spot):
    has_touch = page.viewport_size["width"] < 1000
    (page.touchscreen.tap if has_touch else page.mouse.click)(*spot)


def tap(locator):
    touch(locator.page, aim(locator))


def tap_repeatedly(locator, times, apart_ms):
    """The taps carry their own times, so that a busy machine cannot draw them apart."""
    locator.page.evaluate(
        """async ([[clientX, clientY], times, apart]) => {
            const start = performance.now();
            for (let count = 0; count < times; count++) {
                if (count) await new Promise((go) => setTimeout(go, apart));
                const target = document.elementFromPoint(clientX, clientY);
                for (const type of ['pointerdown', 'pointerup', 'click']) {
                    const facts = {clientX, clientY, bubbles: true, cancelable: true, pointerType: 'touch'};
                    const event = new PointerEvent(type, facts);
                    Object.defineProperty(event, 'timeStamp', {value: start + count * apart});
                    target.dispatchEvent(event);
                }
            }
        }""",
        [aim(locator), times, apart_ms],
    )


def double_tap(locator):
    tap_repeatedly(locator, 2, 120)


def press(locator):
    """Tabs to the element and presses Enter, with no help from a mouse or a script."""
    locator.wait_for()
    keyboard = locator.page.keyboard
    for _ in range(120):
        way = locator.evaluate("""(element) => element === document.activeElement ? ''
            : element.compareDocumentPosition(document.activeElement) & Node.DOCUMENT_POSITION_FOLLOWING
            ? 'Shift+Tab' : 'Tab'""")
        if not way:
            # Any other key in between tells a second Enter from an echo.
            keyboard.press("Shift")
            return keyboard.press("Enter")
        keyboard.press(way)
    raise AssertionError(f"Tab does not reach {locator}")
