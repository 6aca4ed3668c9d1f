import pytest
from playwright.sync_api import expect

from browser.boards import button, game_over, host_line, open_new_game, tap
from browser.live import TELEVISION, clock_ahead, host, rows
from support.api import ok

RECORD_NOTES = """
    window.notes = [];
    window.firstNote = new Promise((resolve) => {
        const start = OscillatorNode.prototype.start;
        OscillatorNode.prototype.start = function (when) {
            start.call(this, when);
            const ended = new Promise((done) => this.addEventListener('ended', done));
            notes.push({pitch: this.frequency.value, ended});
            resolve();
        };
    });
"""


@pytest.fixture
def page(page):
    page.add_init_script(RECORD_NOTES)
    return page


def notes_played(page):
    """The pitches started since the last call."""
    return page.evaluate("notes.splice(0).map((note) => note.pitch)")


def test_a_cue_really_plays_on_a_miss_and_a_hit_sounds_different(page):
    open_new_game(page, "wheel", secret="Lamp")
    assert notes_played(page) == []

    tap(page, "Z")
    expect(host_line(page)).to_contain_text("No Z")
    # A note ends only if the audio clock ran through it.
    assert page.evaluate("Promise.race([notes[0].ended, new Promise((r) => setTimeout(r, 20000))])")
    miss = notes_played(page)
    tap(page, "L")
    expect(host_line(page)).to_contain_text("L appears")
    assert notes_played(page) not in ([], miss)


def test_no_cue_plays_when_muted_and_the_switch_is_remembered(page):
    open_new_game(page, "wheel", secret="Lamp")
    tap(page, "Mute")
    page.reload()
    expect(button(page, "Mute")).to_have_attribute("aria-pressed", "true")
    tap(page, "Z")
    expect(host_line(page)).to_contain_text("No Z")
    assert notes_played(page) == []

    tap(page, "Mute", "L")
    expect(host_line(page)).to_contain_text("L appears")
    assert notes_played(page) != []


def test_the_theme_waits_for_the_first_touch_and_the_switch_stays_in_view(page):
    page.clock.install()
    page.goto("/")
    expect(page.get_by_text("New ones in")).to_be_visible()
    page.clock.run_for(5000)
    assert notes_played(page) == []

    page.get_by_text("A word with the host").click()
    page.evaluate("Promise.race([firstNote, new Promise((r) => setTimeout(r, 20000))])")
    assert notes_played(page) != []
    assert page.evaluate("scrollY") > 0
    expect(button(page, "Mute")).to_be_in_viewport()


def expect_cue(page, *pitches):
    """Waits for these MIDI pitches in a row, and forgets all that has been played."""
    heard = "notes.map((note) => Math.round(69 + 12 * Math.log2(note.pitch / 440))).join()"
    page.wait_for_function(f"cue => {heard}.includes(cue)", arg=",".join(map(str, pitches)))
    notes_played(page)


def test_the_big_screen_has_a_cue_for_each_turn_of_a_live_game(server, page):
    page.set_viewport_size(TELEVISION)
    game = host(page, server.url, "number", secrets=[68, 12], seconds=600)
    page.keyboard.press("Shift")
    ann, bob = game.guest("Ann"), game.guest("Bob")
    expect(rows(page, "Players")).to_have_count(2)
    expect_cue(page, 79, 84)
    ok(game.open_round(1))
    expect_cue(page, 67, 72, 76)
    game.play(bob)
    game.play(ann, 68)
    expect_cue(page, 76, 83)
    with clock_ahead(page, 590):
        expect_cue(page, 88, 88)
        ok(game.close_round(1))
        expect_cue(page, 55, 62, 67)
    game.close()
    expect_cue(page, 72, 76, 79, 84)


def test_missing_audio_breaks_nothing(page):
    page.add_init_script("delete window.AudioContext")
    open_new_game(page, "wheel", secret="Ah")
    tap(page, "Z", "Mute", "Mute", "A", "H")

    expect(game_over(page, "You win")).to_be_visible()


def test_the_switch_is_shared_by_two_tabs(page):
    open_new_game(page, "wheel", secret="Lamp")
    other = page.context.new_page()
    other.goto("/credits")
    expect(button(other, "Mute")).to_have_attribute("aria-pressed", "false")

    tap(page, "Mute")
    expect(button(other, "Mute")).to_have_attribute("aria-pressed", "true")
    tap(other, "Dark theme")
    page.reload()
    expect(button(page, "Mute")).to_have_attribute("aria-pressed", "true")
