// Draws the first screen and records the player's input before Python has started.
import { namesAGame } from "./address.js";

const GROUP = /[?&]players=(duo|three|four)/;
const KEYS = { KeyW: "up", KeyA: "left", KeyS: "down", KeyD: "right" };
const SWIPE_PX = 24;

let touch;

function isLoading() {
  return document.getElementById("board")?.dataset.state === "loading";
}

// Draws a placeholder snake and apple, which is removed when Python starts.
function showSnake() {
  const poster = Object.assign(document.createElement("div"), { id: "poster" });
  for (const [index, part] of ["tail", "neck", "face"].entries()) {
    const piece = document.getElementById(`${part}-template`).content.cloneNode(true).firstChild;
    piece.className = "";
    piece.style.gridArea = `11 / ${5 + index}`;
    piece.firstChild.className = `${part} glider right straight food-ahead skin-0`;
    poster.append(piece);
  }
  const apple = document.getElementById("sign-template").content.cloneNode(true).firstChild;
  apple.firstChild.setAttribute("href", "#apple-sign");
  poster.append(apple);
  document.getElementById("board").append(poster);
  addEventListener("snake:started", () => poster.remove());
}

function showStoredBest() {
  try {
    const link = location.search.slice(1) || "size=20";
    const best = JSON.parse(localStorage.getItem(`snake:best:${link}`)).data;
    if (Number.isInteger(best) && !location.hash && !link.includes("goal=")) {
      document.getElementById("best").textContent = best;
    }
  } catch {
    // There is no best, or storage cannot be read, which Python will report.
  }
}

export function showFirstScreen() {
  if (!isLoading()) return;
  if (namesAGame()) {
    document.body.dataset.screen = "ready";
    document.getElementById("home-screen").hidden = true;
  }
  showSnake();
  showStoredBest();
}

// Returns the direction of the swipe that this pointer event completes, or null.
function swipeOf({ type, pointerType, clientX, clientY }) {
  if (type === "pointerdown") touch = pointerType === "touch" && { clientX, clientY };
  if (type !== "pointermove" || !touch) return null;
  const [dx, dy] = [clientX - touch.clientX, clientY - touch.clientY];
  if (Math.hypot(dx, dy) < SWIPE_PX) return null;
  if (Math.abs(dx) > Math.abs(dy)) return dx > 0 ? "right" : "left";
  return dy > 0 ? "down" : "up";
}

// Returns the direction that an event asks for, "start" for the Play button, or nothing.
function pressOf(event) {
  if (event.type !== "keydown") {
    const button = event.type !== "pointermove" && event.target.closest?.("#start, #pad button");
    return swipeOf(event) ?? button?.value;
  }
  if (event.ctrlKey || event.metaKey || event.altKey) return null;
  return event.key?.match(/^Arrow(\w+)/)?.[1].toLowerCase() ?? KEYS[event.code];
}

// Records the last press in `snakeEarlyPress`, which Python applies once it has started. Presses
// are ignored in a match between people, because steering must not start one.
export function noteEarlyPresses() {
  const listening = new AbortController();
  const note = (event) => {
    const press = isLoading() && !GROUP.test(location.search) && pressOf(event);
    if (!press) return;
    window.snakeEarlyPress = press;
    document.getElementById("loading").classList.add("pressed");
  };
  window.snakeEarlyPress = "";
  for (const type of ["pointerdown", "pointermove", "click", "keydown"]) {
    addEventListener(type, note, { signal: listening.signal });
  }
  addEventListener("snake:started", () => listening.abort());
}
