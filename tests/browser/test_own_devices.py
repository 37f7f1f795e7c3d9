import pytest
from playwright.sync_api import expect

from tests.browser.driving import PHONE, TV, catch_up, join, phase, press, take_turn, tap, version
from tests.support.bank import make_deck


def lobby(site, game):
    site.product.load(make_deck(game, 20), game, game)
    table = site.visit(size=TV)
    table.check(f"[name=game][value={game}]")
    table.select_option("[name=pack]", game)
    table.check("[name=own_devices]")
    press(table, "Remove this player")
    table.click("#start")
    expect(table.locator(".invitation")).to_contain_text("serve --lan")
    phones = [join(site.visit(size=PHONE), table.inner_text(".code"), name) for name in ("Ann", "Bo", "Cy")]
    expect(table.locator(".seating li")).to_have_count(3)
    tap(table, "[data-action=start]")
    return table, phones


def whose_turn(table, phones, latest):
    for page in (table, *phones):
        catch_up(page, latest)
    assert not table.locator("#panel button").count() or phase(table) == "over"
    return next((phone for phone in phones if phone.locator("#panel .primary").count()), None)


@pytest.mark.parametrize("game", ["ne", "suomi"])
def test_three_phones_and_a_table_screen_play_to_the_end_though_one_drops_out_mid_question(site, game):
    table, phones = lobby(site, game)
    latest, has_dropped = version(table), False
    while (phone := whose_turn(table, phones, latest)) and phase(table) != "over":
        if phase(phone) == "question" and not has_dropped:
            has_dropped, asked = True, phone.inner_text(".question .text")
            assert "secret" not in table.content()
            phone.context.set_offline(True)
            phone.fill("#guess", "Lost on the way")
            press(phone, "Answer")
            expect(phone.locator("#problem")).to_contain_text("No contact")
            context, address = phone.context, phone.url
            phones.remove(phone)
            phone.close()
            context.set_offline(False)
            phones.append(phone := context.new_page())
            phone.goto(address)
            expect(phone.locator(".question .text")).to_have_text(asked)
        take_turn(phone)
        latest = version(phone)
    for page in (table, *phones):
        expect(page.locator(".winner")).to_contain_text("wins!")


def test_a_double_tap_counts_once_and_the_host_can_pause_and_reseat(site):
    table, phones = lobby(site, "ne")
    before = version(table)
    phone = whose_turn(table, phones, before)
    phone.locator("#panel .primary").evaluate("button => { button.click(); button.click(); }")
    catch_up(table, before + 1)
    press(table, "Host")
    tap(table, "[data-action=pause]")
    expect(phone.locator("#panel")).to_contain_text("paused")
    tablet = join(site.visit(), table.inner_text("#host .code"), "Tablet")
    table.locator("#host select").nth(phones.index(phone)).select_option(label="Device: Tablet")
    catch_up(table, before + 3)
    tap(table, "#host [data-action=resume]")
    expect(tablet.locator(".square.lit").first).to_be_visible()
    expect(phone.locator("#panel")).to_contain_text("Waiting for")
