"""House rules, the lesson, the game's voice and the player's statistics."""

import json

from playwright.sync_api import expect

from e2e.support.harness import SMALL
from tests.support.arrange import arranged

LISTEN = """
window.heard = {notes: 0, buzzes: 0, calls: []};
const start = OscillatorNode.prototype.start;
OscillatorNode.prototype.start = function (...args) {
  heard.notes++;
  return start.apply(this, args);
};
navigator.vibrate = () => ++heard.buzzes > 0;
speechSynthesis.getVoices = () => [];
speechSynthesis.speak = (it) => heard.calls.push(it.text);
"""
THREES = arranged("circle-7", ["circle-3 star-3 cross-3", "whot star-8 square-13"])


def test_the_lesson_is_offered_on_a_first_visit_and_played_to_its_end(phone):
    phone.page.add_init_script(LISTEN)
    phone.open("speed=fast").press("lesson")
    steps = 0
    while phone.until_needed().screen == "table":
        steps += 1
        expect(phone("[data-timer]")).to_have_count(0)
        phone.make(phone("[data-advice]").get_attribute("data-advice"))
    assert (steps, phone.values("data-winner")) == (10, ["0"])
    heard = phone.page.evaluate("heard")
    assert (heard["buzzes"], heard["notes"] > 40) == (10 + 2, True)  # Each turn, and two blows.
    assert {"Hold on!", "General market!", "I need square!", "Check!"} <= set(heard["calls"])
    phone.press("solo")
    expect(phone("[data-seat]")).to_have_count(3)
    expect(phone.open()("[data-action=lesson]")).to_be_hidden()


def test_classic_naija_with_a_stacked_two_and_a_missed_last_card(phone):
    phone.open("seats=2&timer=0&speed=fast")
    phone.press("house")
    phone.touch_on(phone("[name=preset][value=classic-naija]"))
    expect(phone("[name=hand]")).to_have_value("6")
    phone("[name=hand]").select_option("3")
    phone.close_dialog()
    market = "triangle-10 triangle-11 triangle-12 triangle-13 square-11 cross-10 star-3 star-7"
    phone.start(
        arranged("circle-7", ["circle-2 star-2 star-4", "cross-2 cross-11 square-13"], market)
    )
    phone.play("circle-2")
    expect(phone("[data-action=pick]")).to_have_text("Pick 4")
    phone.until_needed().play("star-2")
    expect(phone("[data-why]")).to_contain_text("You picked 2: you didn’t call last card")
    phone.until_needed().press("log")
    expect(phone("[data-log]")).to_contain_text("now owes 6")
    assert phone.values("data-count") == ["8", "3"]
    phone.press("cancel")
    phone.reload().press("resume")
    expect(phone("[data-action=last-card]")).to_be_visible()
    phone.finish_round()
    assert phone.screen == "game-end"


def test_switches_follow_the_preset_and_the_preset_follows_the_switches(phone):
    phone.open().press("house")
    phone("[name=twos]").select_option("pass")
    expect(phone("#table-line")).to_contain_text("House rules")
    expect(phone("[name=preset]:checked")).to_have_count(0)
    phone.touch_on(phone("dialog [value=british]"))
    expect(phone("[name=twos]")).to_have_value("none")
    expect(phone("[name=specials]")).to_have_value("false")
    phone.press("done")
    expect(phone.reload()("#table-line")).to_contain_text("British")
    phone.press("rules")
    expect(phone(".specials li")).to_have_count(1)


def test_pidgin_and_silence_are_kept_and_statistics_move_to_another_phone(new_phone, tmp_path):
    phone = new_phone()
    phone.page.add_init_script(LISTEN)
    phone.open("seats=2&hand=3")
    phone("[name=language]").select_option("pcm")
    phone.press("options")
    for toggle in phone("[role=switch]").all():
        toggle.uncheck()
    phone.reload().start(THREES)
    expect(phone("[data-card=circle-3]")).to_have_attribute("aria-label", "ball 3")
    phone.play("circle-3", "star-3", "cross-3")
    expect(phone("#announcer")).to_contain_text("Check up!")
    phone.until_needed().press("leave")
    assert phone.page.evaluate("heard") == {"notes": 0, "buzzes": 0, "calls": []}
    phone.press("statistics")
    with phone.page.expect_download() as download:
        phone.press("export")
    download.value.save_as(file := tmp_path / download.value.suggested_filename)
    assert json.loads(file.read_text())["statistics"]["tallies"][0]["wins"] == 1

    other = new_phone().open()
    other.press("statistics")
    other("[type=file]").set_input_files(file)
    expect(other("[data-tally='one normal'] td")).to_have_text(["1"] * 4)
    expect(other("html")).to_have_attribute("lang", "pcm")
    expect(other("[data-action=host]")).to_have_text("Open table")


def test_the_menu_and_the_rules_speak_pidgin_before_python_has_started(new_phone, server):
    server.held = "python_stdlib"
    phone = new_phone(address=server.url)
    phone.page.goto(server.url)
    phone("[name=language]").select_option("pcm")
    phone.press("rules")
    expect(phone("dialog h1")).to_have_text("How dem dey play am")
    phone("article").evaluate("it => it.scrollTo(0, 500)")
    server.held = None
    phone("body[data-ready]").wait_for()
    expect(phone("dialog h1")).to_have_text("How dem dey play am")
    assert phone("article").evaluate("it => it.scrollTop") == 500


def test_the_name_under_the_rules_follows_the_mix_that_is_chosen(phone):
    phone.open().press("house")
    for name, ones in (("Mama’s rules", "skip"), ("Ours", "off")):
        phone("[name=ones]").select_option(ones)
        phone("[name=name-mix]").clear()
        phone("[name=name-mix]").press_sequentially(name)
        phone.press("keep-mix")
    phone.touch_on(phone("[name=mix]").first)
    expect(phone("[name=name-mix]")).to_have_value("Mama’s rules")
    expect(phone("[name=ones]")).to_have_value("skip")
    expect(phone("#table-line")).to_contain_text("Mama’s rules")


def test_enter_keeps_a_mix_and_what_comes_of_it_is_in_sight(phone):
    phone.resize(SMALL)
    phone.open("ones=skip").press("house")
    phone(".naming").evaluate("it => it.scrollIntoView({block: 'end'})")
    phone.press("keep-mix")
    expect(phone("dialog [data-error]")).to_be_in_viewport(ratio=0.9)
    phone("[name=name-mix]").press_sequentially("Ours\n")
    expect(phone("[name=mix]")).to_have_value("Ours")
    expect(phone("[data-action=forget-mix]")).to_be_in_viewport(ratio=0.9)


def test_a_name_that_is_typed_past_its_limit_is_only_cut_short(phone):
    phone.open("ones=skip").press("house")
    phone("[name=name-mix]").press_sequentially("Grandma Ngozi's Christmas")
    phone.press("keep-mix")
    expect(phone("[name=mix]")).to_have_value("Grandma Ngozi's")
