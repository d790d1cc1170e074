import pytest
from playwright.sync_api import expect

from tests.browser.devices import DESKTOP, SIDEWAYS, check_accessible, check_fits, shown_version
from tests.browser.gestures import button, piece, said, splendor, words
from tests.browser.hands import double_tap, tap
from tests.splendor.tables import MARKET, bonuses, holding, position, two_nobles_in_reach
from tests.support.stored import plant
from tests.support.thorough import variation


def test_a_card_shows_its_printed_cost_and_choosing_it_shows_the_sums(server, devices):
    buyer = {"cards": bonuses(white=2, green=2, red=3), "tokens": {"white": 1}}
    rival = holding(white=3, green=2, red=3)
    market = [MARKET[0], [54, 42, 43, 44], MARKET[2]]
    page = devices.sit(plant(server, position(buyer, rival, market=market)), 0)
    assert piece(page, "card:54").locator(".cost").all_inner_texts() == ["3", "2", "3"]
    tap(piece(page, "card:54"))
    expect(words(page)).to_have_text(said("You pay 1 diamond. P1 has the gems for it."))
    expect(page.locator('[data-mat="1"] .affordable')).to_be_visible()
    tap(piece(page, "card:43"))
    expect(words(page)).to_contain_text(said("Still needed: 2 rubies"))
    tap(button(page, "buy 43"))
    expect(words(page)).to_contain_text(said("You are 2 gems short"))


def test_my_prices_are_a_setting(server, devices):
    table = plant(server, position({"cards": bonuses(red=2)}))
    page = devices.sit(table, 0, size=DESKTOP, stored={"preferences": {"myPrices": True}})
    expect(piece(page, "card:17").locator(".cost")).to_have_text("3 1")


def test_a_rival_opens_with_all_they_own_and_only_a_blind_card_is_a_back(server, devices):
    rival = {"reserved": [50, 80], "blind": [80], "cards": [9], "tokens": {"red": 3}}
    page = devices.sit(plant(server, position({}, rival)), 0)
    expect(page.locator('[data-mat="1"] [data-piece]')).to_have_count(2)
    tap(page.locator('[data-mat="1"] .open'))
    shown = page.locator("dialog button[data-piece]").evaluate_all(
        "all => all.map(e => e.dataset.piece)"
    )
    assert shown[0] == "card:17"
    assert shown[-3:] == ["card:50", "back:3", "card:9"]


def test_any_piece_opens_large_by_tap_long_press_hover_and_keyboard(server, devices):
    table = plant(server, position())
    phone, desk = devices.sit(table, 0), devices.sit(table, 0, size=DESKTOP)
    tap(piece(phone, "noble:1"))
    expect(phone.locator(".loupe")).to_contain_text(
        said("P1: Still needed: 4 ruby cards and 4 onyx")
    )
    tap(phone.locator(".loupe"))
    touch, box = phone.context.new_cdp_session(phone), piece(phone, "card:17").bounding_box()
    point = {"x": box["x"] + 20, "y": box["y"] + 20}
    touch.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [point]})
    expect(phone.locator(".loupe")).to_contain_text(said("It costs 3 rubies"))
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    expect(phone.locator("[aria-pressed=true]")).to_have_count(0)
    piece(desk, "token:gold").hover()
    expect(desk.locator(".loupe")).to_contain_text("Gold stands for any gem")
    for key in ("Tab", "ArrowLeft", "v"):
        desk.keyboard.press(key)
    expect(desk.locator(".loupe")).to_contain_text("A noble worth")


def test_taking_past_ten_warns_and_the_whole_gesture_is_taken_back_as_one(server, devices):
    table = plant(server, position(holding(red=4, black=4, gold=2)))
    page = devices.sit(table, 0)
    tap(piece(page, "card:1"))
    expect(words(page)).to_contain_text(said("past ten: you would return 1"))
    for gem in ("white", "blue", "green"):
        tap(piece(page, f"token:{gem}"))
    expect(words(page)).to_contain_text(said("you will return 3"))
    tap(button(page, "take white blue green"))
    for _ in range(2):
        tap(page.locator("[data-token=red]"))
    tap(piece(page, "card:1"))
    tap(page.locator(".loupe"))
    tap(button(page, "return"))
    expect(words(page)).to_contain_text(said("Choose 1 more"))
    check_fits(page)
    tap(page.locator("[data-token=gold]"))
    tap(button(page, "return"))
    assert table.await_turn(1)["view"]["players"][0]["tokens"]["red"] == 2
    page.locator(".screen[aria-busy=false] .dock:not(.isActive)").wait_for()
    tap(page.get_by_role("button", name="Take back"))
    expect(words(page)).to_contain_text("Take gems")
    assert table.state()["view"]["players"][0]["tokens"]["white"] == 0


def test_under_a_strict_limit_the_page_asks_for_what_fits(server, devices):
    table = plant(server, position(holding(red=4, black=4), options={"strict_limit": True}))
    page = devices.sit(table, 0)
    tap(piece(page, "token:white"))
    expect(words(page)).to_contain_text(said("Take 2 different gems"))
    for gem in ("blue", "green"):
        tap(piece(page, f"token:{gem}"))
    expect(words(page)).to_contain_text("may not hold more than ten")


def test_what_cannot_be_done_says_why(server, devices):
    full = {"reserved": [5, 50, 80], "tokens": {"red": 1, "black": 4}}
    page = devices.sit(plant(server, position(full)), 0, size=SIDEWAYS)
    for taps, reason in [
        (["token:black"], "That pile is empty"),
        (["token:red", "token:red"], "this one has 3"),
        (["deck:1"], "three reserved cards"),
    ]:
        for name in taps:
            tap(piece(page, name))
        expect(words(page)).to_contain_text(said(reason))


def test_chosen_gems_survive_a_look_at_a_card_but_not_a_move(server, devices):
    table = server.table(["human", "greedy"])
    page, card = devices.sit(table, 0), table.state()["view"]["market"][0][0]
    chosen = page.locator("[data-piece^=token][aria-pressed=true]")
    for name in ("token:blue", f"card:{card}"):
        tap(piece(page, name))
    tap(page.get_by_role("button", name="Cancel"))
    expect(chosen).to_have_count(1)
    splendor(page, None, f"reserve {card}")
    expect(chosen).to_have_count(0)


def test_buying_saves_spare_gold_unless_asked_to_spend_it(server, devices):
    rich = holding(red=3, gold=2)
    table = plant(
        server, position(rich, holding(green=4, gold=1), market=[[1, 2, 35, 17], *MARKET[1:]])
    )
    page = devices.sit(table, 0, 1)
    splendor(page, None, "buy 17", double_tap)
    assert table.await_turn(1)["view"]["players"][0]["tokens"]["gold"] == 2
    page.locator('.screen[data-seat="1"]').wait_for()
    tap(piece(page, "card:35"))
    tap(button(page, "spend gold"))
    page.locator("[data-token=green]").wait_for()
    check_fits(page)
    check_accessible(page)
    splendor(page, None, "keep green")
    assert table.await_turn(0)["view"]["players"][1]["tokens"]["green"] == 2


def test_a_noble_is_chosen_and_announced_and_an_undo_puts_it_back_once(server, devices):
    page = devices.sit(plant(server, two_nobles_in_reach()), 0)
    splendor(page, None, "buy 17")
    expect(page.locator(".nobles .target")).to_have_count(2)
    splendor(page, None, "noble 5")
    expect(page.locator(".herald")).to_contain_text(said("A noble visited you"))
    expect(page.locator(".nobles button")).to_have_count(2)
    tap(page.get_by_role("button", name="Take back"))
    expect(page.locator(".nobles button")).to_have_count(3)


def test_shortcuts_make_a_move_under_any_keyboard_layout(server, devices):
    table = server.table()
    page = devices.sit(table, 0, size=DESKTOP, locale="he")
    for key in "123":
        page.keyboard.press(key)
    page.locator(".dock").dispatch_event("keydown", {"key": "א", "code": "KeyT"})
    assert table.await_turn(1)["view"]["players"][0]["tokens"]["green"] == 1


@pytest.mark.parametrize("locale", [variation("en"), "he"])
def test_a_rivals_purchase_is_pointed_out_and_flies_to_its_place(server, devices, locale):
    table = plant(server, position({}, holding(red=3), to_move=1))
    page = devices.sit(table, 0, pace="slow", locale=locale)
    page.evaluate("""() => {
        const centre = (e) => { const b = e.getBoundingClientRect(); return [b.x + b.width / 2, b.y + b.height / 2]; };
        window.miss = new Promise((report) => new MutationObserver(() => {
            const ghost = document.querySelector('.flying:has([data-spot="card-17"])');
            if (!ghost) return;
            ghost.getAnimations()[0].finish();
            const [[x, y], [u, v]] = [ghost, document.querySelector('[data-spot="bonus-1-green"]')].map(centre);
            report(Math.hypot(x - u, y - v));
        }).observe(document.body, {childList: true}));
    }""")
    replacement = table.play("buy 17")["view"]["market"][0][3]
    assert page.evaluate("window.miss") < 2
    expect(piece(page, f"card:{replacement}").and_(page.locator(".new"))).to_be_visible()
    expect(page.locator(".flying")).to_have_count(0)
    expect(piece(page, f"card:{replacement}").locator(".card")).to_have_css("opacity", "1")
    expect(page.get_by_role("log")).to_contain_text("P1")
    expect(page.locator('.recap [data-piece="card:17"]')).to_be_visible()


def test_pacing_never_costs_a_player_time_and_a_tap_skips_it(server, devices):
    timed = server.table(["human"] * 4, wait_for_host=True, clock={"seconds": 600})
    page = devices.open(
        f"/t/{timed.id}", stored={f"table.{timed.id}": {"tokens": [timed.tokens[3]]}}, pace="slow"
    )
    page.get_by_role("heading", name="Players").wait_for()
    # With the page's timers stopped, only what waits for no timer can show.
    page.evaluate("window.setTimeout = () => 0")
    server.post(f"{timed.path}/start", timed.host)
    page.locator(".screen").wait_for()
    versions = [timed.play()["version"] for _ in range(3)]
    shown_version(page, versions[-1])
    expect(page.locator("h1")).to_have_text("Your turn")

    versions = [timed.play()["version"] for _ in range(3)]
    page.get_by_role("button", name="Skip").wait_for()
    tap(page.locator(".words"))
    shown_version(page, versions[-1])


def test_a_rivals_prices_bear_their_letter_and_do_not_outlast_their_sheet(server, devices):
    page = devices.sit(plant(server, position({}, holding(red=2))), 0, size=DESKTOP)
    mark, mat = piece(page, "card:17").locator(".shortfall"), page.locator('[data-mat="1"] .open')
    mat.hover(position={"x": 60, "y": 8})
    expect(mark).to_have_text("B −1")
    mat.click(position={"x": 60, "y": 8})
    page.locator("dialog[open]").wait_for()
    page.keyboard.press("Escape")
    expect(mat).to_be_focused()
    check_fits(page)
    expect(mark).to_have_text("−3")
