// Keeps one bot's Python in a frame with no origin, network or storage.
// The build defines RELEASE: the frame's markup, and the files that the worker needs.

const START_MS = 120_000;
const GRACE_MS = 2000; // For a bot that Python itself cannot interrupt.

let files;

async function fetchFiles() {
  const entries = Object.entries(RELEASE.files).map(async ([name, { path, size }]) => {
    const bytes = await (await fetch(path)).arrayBuffer();
    if (bytes.byteLength !== size) throw new Error(`${path} is not whole`);
    return [name, bytes];
  });
  return Object.fromEntries(await Promise.all(entries));
}

export class Sandbox {
  seconds = 0; // Spent on answers so far.
  #turnMs;
  #frame;
  #port;
  #starting;
  #settle;
  #isAsked = false;

  constructor(turnMs) {
    this.#turnMs = turnMs;
  }

  // Resolves to whether it is ready to be asked.
  start() {
    this.#starting ??= this.#start();
    return this.#starting;
  }

  // Resolves to the answer, or to "late", or to "" if the sandbox has ended.
  async ask(request) {
    if (!this.#port) return "";
    this.#isAsked = true;
    this.#port.postMessage(request);
    const began = performance.now();
    const answer = await this.#next(this.#turnMs + GRACE_MS);
    this.seconds += (performance.now() - began) / 1000;
    return answer;
  }

  interrupt() {
    if (this.#isAsked) this.close();
  }

  close(reason = "") {
    this.#port?.postMessage(null);
    this.#port?.close();
    this.#frame?.remove();
    this.#frame = this.#port = this.#starting = undefined;
    this.#settle?.(reason);
  }

  async #start() {
    const frame = document.createElement("iframe");
    this.#frame = frame;
    files ??= fetchFiles();
    const given = await files.catch(() => {
      files = undefined;
    });
    if (this.#frame !== frame) return false;
    if (!given) {
      this.close();
      return false;
    }
    const { port1, port2 } = new MessageChannel();
    this.#port = port1;
    port1.onmessage = ({ data }) => (data ? this.#settle?.(data) : this.close());
    frame.hidden = true;
    frame.setAttribute("sandbox", "allow-scripts");
    frame.srcdoc = RELEASE.frame;
    frame.onload = () =>
      frame.contentWindow.postMessage({ ...given, turnMs: this.#turnMs }, "*", [port2]);
    document.body.append(frame);
    return (await this.#next(START_MS)) === "ready";
  }

  #next(ms) {
    return new Promise((resolve) => {
      const timer = setTimeout(() => this.close("late"), ms);
      this.#settle = (text) => {
        clearTimeout(timer);
        this.#settle = undefined;
        this.#isAsked = false;
        resolve(text);
      };
    });
  }
}
