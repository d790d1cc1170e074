"""The steps from the home page and the set-up to a table."""

from tests.browser.hands import tap


def play_now(page, game="splendor"):
    """The home page's button that starts a game against the next rival."""
    return page.locator(f"[aria-labelledby=game-{game}] .play")


def first_game(page, game):
    """The home page's button that starts a game with tips."""
    return page.locator(f"[data-learn={game}]")


def open_tab(page, address):
    tap(page.locator(f"header nav a[href='{address}']"))


def unfold(page):
    """Opens every fold of the set-up."""
    page.locator(".fold").first.wait_for()
    page.evaluate("document.querySelectorAll('.fold').forEach((fold) => (fold.open = true))")


def set_up(devices, game, player=None, base="", **keywords):
    """Opens a game's set-up with every choice in sight."""
    address = f"{base}/new/{game}"
    page = (
        devices.open_as(player, address, **keywords)
        if player
        else devices.open(address, **keywords)
    )
    unfold(page)
    return page
