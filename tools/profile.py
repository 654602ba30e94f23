"""`make profile`: plays the real page, and records which of the wasm's functions run."""

import json
import sys
from importlib import import_module
from typing import Any

from playwright.sync_api import Browser

from game.twists import TWISTS
from lab.course.challenges import example
from lab.links import encode_bot_fragment
from snake_site import Site
from snake_site.builder import ROOT
from snake_site.builder.runtime import PYODIDE
from snake_site.builder.site import build
from snake_site.builder.wasm import profile
from snake_site.builder.wasm.binary import Export, Kind, Module, Reader, Section, constant, sized
from tools.browser import chromium, hosted
from tools.player import DESKTOP, PHONE, Player

EVERY_FUNCTION = range(65_536)  # As many as one page of memory has bytes.
NEAR, SMALL_BYTES = 4, 200
ONE_PAGE = b"\0\1"
STORE_BYTE_IN_SECOND_MEMORY = b"\x3a\x40\1\0"
EXPOSE_FLAGS = """{
    const instantiate = WebAssembly.instantiateStreaming;
    WebAssembly.instantiateStreaming = async (...given) => {
        const result = await instantiate(...given);
        window.flags = new Uint8Array(result.instance.exports.flags.buffer);
        return result;
    };
    delete Navigator.prototype.clipboard;
}"""
# A sandbox may be ended at any time, so it logs the functions that ran with each message.
REPORT_FLAGS = b"""{
    const {instantiate} = WebAssembly, post = postMessage.bind(self);
    let flags;
    WebAssembly.instantiate = async (...given) => {
        const instance = await instantiate(...given);
        if (instance.exports.flags) flags = new Uint8Array(instance.exports.flags.buffer);
        return instance;
    };
    self.postMessage = (message) => {
        const ran = [];
        for (let n = flags.indexOf(1); n >= 0; n = flags.indexOf(1, n + 1)) ran.push(n);
        if (ran.length > (self.told ?? 0)) console.log(`flags ${JSON.stringify(ran)}`);
        self.told = ran.length;
        post(message);
    };
}"""
FIRST_BOTS = (
    "def turn(view):\n    print(view, 1.5)\n    view.mark(view.body)\n    return view.haed",
    "def turn(view)\n    retrun “up”",
    "def turn(view):\n    retrun view",
    "def turn(view):\n    return 'Up' if view.step else None",
    "def turn(view):\n    return turn(view)",
    "class A:\n    def __str__(self):\n        return str(self)\n"
    "def turn(view):\n    return str(A()) if view.step == 3 else None",
    "import time, itertools as i, math\ntime.sleep(0.01)\n"
    "print(time.time(), time.perf_counter(), *i.permutations('ab'), *i.combinations('ab', 1))\n"
    "def turn(view):\n    while math.dist(view.head, view.apple):\n        pass",
)
GAMEPAD = """{
    const buttons = Array.from({length: 17}, () => ({pressed: false, value: 0}));
    const pad = {index: 0, id: 'pad', connected: true, mapping: 'standard', buttons, axes: [0, 0]};
    navigator.getGamepads = () => [pad, null];
    dispatchEvent(Object.assign(new Event('gamepadconnected'), {gamepad: pad}));
    clock.run(100, 20);
    pad.axes = [0.1, -0.9];
    clock.run(300, 20);
    buttons[9].pressed = true;
    clock.run(100, 20);
}"""
FULL_STORAGE = """() => {
    Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError') };
}"""
# Pyodide calls C functions in another way on an iPhone.
IPHONE = PHONE | {"user_agent": "Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) Safari/604"}
OTHER_GAMES = (
    "players=rival",
    "players=duo",
    "players=autopilot",
    "rivals=3",
    "daily=2026-12-31",
    "size=x",
)


def instrument_wasm(wasm: bytes) -> bytes:
    """Return the wasm with each function changed to set its own flag byte in a second memory."""
    module = Module(wasm)
    bodies = []
    for n, body in enumerate(
        module.read(Section.CODE, Reader.sized), module.imported(Kind.FUNCTION)
    ):
        reader = Reader(body)
        reader.items(lambda local: (local.number(), local.byte()))
        set_flag = constant(n) + constant(1) + STORE_BYTE_IN_SECOND_MEMORY
        bodies.append(sized(body[: reader.at] + set_flag + body[reader.at :]))
    module.write(Section.CODE, bodies)
    module.append(Section.MEMORY, ONE_PAGE)
    module.exports = [*module.exports, Export("flags", Kind.MEMORY, 1)]
    return bytes(module)


def with_small_neighbours(ran: set[int]) -> set[int]:
    """Return the functions that ran, plus the small functions with nearby numbers.

    Functions are numbered in the order of the C source, so neighbours tend to be related.
    """
    module = Module((PYODIDE / "pyodide.asm.wasm").read_bytes())
    bodies = enumerate(module.read(Section.CODE, Reader.sized), module.imported(Kind.FUNCTION))
    near = {n + step for n in ran for step in range(-NEAR, NEAR + 1)}
    return ran | {n for n, body in bodies if n in near and len(body) <= SMALL_BYTES}


def instrumented_site() -> Site:
    """Build a site that records which wasm functions run, and also runs workout.py."""
    site = build(offline=False, early=EVERY_FUNCTION)
    wasm = next(name for name in site if name.endswith("pyodide.asm.wasm"))
    main = next(name for name in site if name.startswith("main."))
    workout = profile.FILE.with_name("workout.py").read_text("utf-8")
    after = f"import ast\nexec({workout!r}, {{'__name__': '__main__'}})\n"
    # The page compiles main.py, which may come to use any syntax that the game does.
    for source in (ROOT / "engine.py", *ROOT.glob("game/session/*.py"), *ROOT.glob("ui/*/*.py")):
        after += f"compile(ast.parse({source.read_text('utf-8')!r}), '', 'exec')\n"
    worker = next(name for name in site if name.startswith("lab/worker."))
    return site | {
        wasm: instrument_wasm(site[wasm]),
        main: site[main] + after.encode(),
        worker: REPORT_FLAGS + site[worker],
    }


class Recording:
    """Plays the instrumented site, and collects the numbers of the wasm functions that run."""

    def __init__(self, browser: Browser, address: str) -> None:
        self._browser = browser
        self._address = address
        self._tour = import_module("tests.browser.tour")
        self.tracebacks: list[str] = []
        self.functions: set[int] = set()

    def play(self) -> None:
        """Play the game by keyboard, by touch and in real time, and visit every screen."""
        games = (self._first_game_by_keys, self._first_game_by_touch, self._in_real_time)
        for scene in (*games, self._every_screen):
            player = scene()
            self._collect_functions(player)
            player.page.context.close()

    def use_the_lab(self) -> None:
        """Run working and broken bots in the lab, and use its classroom."""
        player = self._open(DESKTOP, "lab/", real_time=True)
        page = player.page

        def run(code: str, button: str = "#run") -> None:
            page.get_by_role("textbox", name="Code").fill(code)
            page.click(button)
            page.wait_for_selector("#stop:disabled", state="attached")

        for code in (example("searcher"), *FIRST_BOTS):
            run(code)
        run(example("starter"), "#benchmark")
        for task in ("1", "duel"):
            page.select_option("#task", task)
            run(example("careful"))
        page.click("#shelf summary")
        page.click("#download")
        page.keyboard.type("Li\n")
        page.click("#to-class")
        page.fill(
            "#inbox",
            encode_bot_fragment(example("starter"), "Li")
            + "\n"
            + encode_bot_fragment("1 / 0", "Bo"),
        )
        player.click("Add these links")
        for button in ("#mark", "#tournament"):
            page.click(button)
            page.wait_for_selector("#class-stop", state="hidden")
        page.click("#export-table")
        self._collect_functions(player)
        self._collect_functions(
            player.open(f"lab/?lang=ja{encode_bot_fragment(example('starter'))}")
        )

    def _open(self, device: dict[str, Any], link: str, *, real_time: bool = False) -> Player:
        player = Player(self._browser.new_page(**device), self._address)
        player.page.add_init_script(EXPOSE_FLAGS)
        player.page.on("console", lambda message: self._on_console_message(message.text))
        player.page.on("pageerror", lambda error: self._on_console_message(error.message))
        if not real_time:
            player.stop_the_clock()
        return player.open(link)

    def _on_console_message(self, message: str) -> None:
        if message.startswith("flags "):
            self.functions.update(json.loads(message.removeprefix("flags ")))
        elif "Traceback" in message:
            print(message, file=sys.stderr)
            self.tracebacks.append(message)

    def _collect_functions(self, player: Player) -> None:
        self.functions.update(player.page.evaluate("[...flags.keys()].filter(n => flags[n])"))

    def _first_game_by_keys(self) -> Player:
        player = self._open(DESKTOP, "")
        player.eat(12)
        self._collect_functions(player)
        player.reload().press("Space")
        player.wait(1300)
        player.crash()
        for link in (*(f"twists={name}&seed=1" for name in TWISTS), *OTHER_GAMES):
            self._tour.go_to(player, f"?{link}")
            player.press("Space", "ArrowUp", "ArrowRight")
            player.take_steps(60)
            player.wait(720)
        self._tour.go_to(player, "?seed=2")
        player.page.evaluate(FULL_STORAGE)
        player.eat()
        player.page.evaluate(GAMEPAD)
        return player

    def _first_game_by_touch(self) -> Player:
        player = self._open(IPHONE, "?seed=1")
        player.eat(3, lambda way: player.button(way.title()).tap())
        touch = player.page.context.new_cdp_session(player.page)
        for kind, points in (("Start", [(150, 200)]), ("Move", [(150.5, 260.5)]), ("End", [])):
            fingers = [{"x": x, "y": y} for x, y in points]
            touch.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": fingers})
        player.page.set_viewport_size({"width": 844, "height": 390})
        player.page.evaluate("dispatchEvent(new Event('blur')); dispatchEvent(new Event('focus'))")
        player.press("p")
        player.wait(1300)
        player.page.evaluate(FULL_STORAGE)
        player.crash()
        return player

    def _in_real_time(self) -> Player:
        """Play on the real clock, which gives fractional times and lets timers and sounds run."""
        player = self._open(DESKTOP, "?size=10&apples=10&twists=wrap,arcade&seed=1", real_time=True)
        for way in ("Up", "Right", "Down", "Right") * 3:
            player.press(f"Arrow{way}")
            player.page.wait_for_timeout(450)
        self._tour.go_to(player, "?size=10&seed=1")
        player.press("ArrowUp")
        player.page.wait_for_timeout(2500)
        return player

    def _every_screen(self) -> Player:
        player = self._open(PHONE, self._tour.START)
        for _ in self._tour.tour(player):
            pass
        self._collect_functions(player)
        self._tour.use_remaining_features(player.open())
        return player


def main() -> None:
    site = instrumented_site()
    with hosted(lambda: site) as address, chromium() as browser:
        recording = Recording(browser, address)
        recording.play()
        recording.use_the_lab()
    if recording.tracebacks:
        sys.exit("Python failed in the page, so the profile is left as it was.")
    profile.write(functions := with_small_neighbours(recording.functions))
    print(f"Wrote {len(functions):,} functions to {profile.FILE.relative_to(ROOT)}")


if __name__ == "__main__":
    main()
