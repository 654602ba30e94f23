// Replaces the page's clock (frames, event times and the date) with one that a script advances.

const NOON = Date.UTC(2026, 11, 31, 12);
let now = 1000;
let waiting = new Map();
let requests = 0;

window.requestAnimationFrame = (callback) => {
  waiting.set(++requests, callback);
  return requests;
};
window.cancelAnimationFrame = (request) => waiting.delete(request);
performance.now = () => now;
// The lab's frame compares the date with that of its workers, which keep the real one.
if (location.href !== "about:srcdoc") Date.now = () => NOON + Math.round(now);
Object.defineProperty(Event.prototype, "timeStamp", { get: () => now });

window.clock = {
  get framesWaiting() {
    return waiting.size;
  },

  frame(ms) {
    const due = waiting.values();
    waiting = new Map();
    now += ms;
    for (const callback of due) {
      try {
        callback(now);
      } catch (error) {
        reportError(error);
      }
    }
  },

  run(ms, frameMs) {
    for (let passed = frameMs; passed <= ms + 1e-6; passed += frameMs) this.frame(frameMs);
  },

  runUntilCard() {
    while (waiting.size && document.querySelector(".panel.brief")) this.frame(20);
  },

  runSteps(count) {
    const { dataset } = document.getElementById("board");
    const last = Number(dataset.step) + count;
    while (dataset.step < last && dataset.state === "playing") this.frame(30);
  },
};
