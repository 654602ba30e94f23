LISTEN = """
window.heard = []; window.felt = []; window.unheard = 0;
window.AudioContext = class extends AudioContext {
    constructor() { super(); window.audio = this }
};
const start = OscillatorNode.prototype.start;
OscillatorNode.prototype.start = function (at) {
    heard.push(this.type);
    unheard += this.context.state !== "running";
    start.call(this, at);
};
navigator.vibrate = ms => felt.push(ms);
"""
HIDE = """hidden => {
    Object.defineProperty(document, "hidden", {value: hidden, configurable: true});
    document.dispatchEvent(new Event("visibilitychange"));
}"""
GAMEPAD = """
window.gamepad = {mapping: "standard", axes: [0, 0], buttons: Array.from({length: 17}, () => ({pressed: false}))};
navigator.getGamepads = () => window.isShown ? [gamepad] : [];
"""
LOCKS = """
window.locks = 0;
if (navigator.wakeLock) navigator.wakeLock.request = async () => {
    if (window.isRefused) throw new DOMException("", "NotAllowedError");
    locks++;
    return {release: async () => { locks-- }};
};
"""


def until(player, condition):
    player.page.wait_for_function(f"() => {condition}", polling=20, timeout=5000)


def test_sound_and_vibration_follow_the_events_until_muted(phone):
    phone.page.add_init_script(LISTEN)
    phone.open("?seed=1").press("Shift")
    until(phone, "audio.state === 'running'")
    phone.eat()
    phone.crash()
    assert phone.page.evaluate("heard.slice(-4)") == ["sine", "triangle", "sawtooth", "triangle"]
    assert phone.page.evaluate("felt.length") == 3
    phone.press("m")
    phone.reload().eat()
    assert phone.page.evaluate("[heard.length, felt.length]") == [0, 1]


def test_audio_rests_when_quiet_muted_or_hidden_and_loses_no_note(desktop):
    desktop.page.add_init_script(LISTEN)
    desktop.open("?seed=1").eat()
    desktop.press("p")
    until(desktop, "heard.length && audio.state === 'suspended'")
    desktop.page.evaluate("heard.length = 0")
    desktop.press("p")
    until(desktop, "heard.length === 1")  # The countdown's first beat.
    for state in ("suspended", "running"):
        desktop.press("m")
        until(desktop, f"audio.state === '{state}'")
    desktop.page.evaluate(HIDE, True)
    until(desktop, "audio.state === 'suspended'")
    assert desktop.page.evaluate("[unheard, felt.length]") == [0, 0]


def test_a_gamepads_first_press_starts_the_game_with_sound(desktop):
    desktop.page.add_init_script(LISTEN + GAMEPAD)
    desktop.open().page.evaluate(
        "isShown = gamepad.buttons[12].pressed = true; dispatchEvent(new Event('gamepadconnected'))"
    )
    desktop.page.wait_for_timeout(80)
    desktop.page.evaluate("gamepad.buttons[12].pressed = false")
    until(desktop, "heard.length === 1")
    assert desktop.state == "playing"


def test_the_screen_stays_awake_while_anything_moves(desktop):
    desktop.page.add_init_script(LOCKS)
    desktop.open().press("ArrowUp")
    until(desktop, "locks === 1")
    desktop.press("p")
    until(desktop, "locks === 0")
    desktop.page.evaluate("isRefused = true")
    desktop.press("p")
    desktop.wait(1300)
    assert desktop.state == "playing"
