// Runs in the sandboxes' iframe, which has no origin. It compiles the wasm once, starts a worker
// for each port, and forwards one short answer per request. Any other message ends the worker.

import { countdown } from "./stopwatch.js";

const LONGEST_ANSWER = 1_000_000;
// A bot that Python cannot interrupt is terminated after this much extra time.
const GRACE_MS = 2000;

const workers = new Set();
let runtime;
let lateParts;

async function compile({ script, wasm, ...files }) {
  const blob = new Blob([script], { type: "text/javascript" });
  return { blob, files: { ...files, wasm: await WebAssembly.compile(wasm) } };
}

// Sends the late downloads to every worker. Modules and blobs are not copied, so they cost a worker
// nothing until it needs them.
async function shareLateParts({ rest, library }) {
  const parts = { rest: await WebAssembly.compile(rest), library: new Blob([library]) };
  for (const worker of workers) worker.postMessage({ parts });
  return parts;
}

async function serve(port) {
  const { blob, files } = await runtime;
  const parts = await lateParts;
  const address = URL.createObjectURL(blob);
  const worker = new Worker(address);
  let askedAt;
  let stopTimer;

  function end(text, ms = 0) {
    stopTimer?.();
    worker.onmessage = worker.onerror = port.onmessage = null;
    worker.terminate();
    workers.delete(worker);
    URL.revokeObjectURL(address);
    port.postMessage([text, ms, true]);
    port.close();
  }

  function forwardAnswer({ data: [text, isLast, megabytes, at] }) {
    const isAnswer = typeof text === "string" && text[0] === "{" && text.length <= LONGEST_ANSWER;
    if (!askedAt || !isAnswer) return end(askedAt && text === "need" ? text : "");
    // The timer excludes time spent suspended, and `at` excludes time spent waiting for this
    // thread.
    const ms = Math.min(stopTimer(), at - askedAt);
    if (isLast) return end(text, ms);
    port.postMessage([text, ms, false, megabytes]);
    askedAt = undefined;
  }

  workers.add(worker);
  worker.onerror = () => end("");
  worker.onmessage = ({ data: [text] }) => {
    if (text !== "ready") return end(text === "need" ? text : "");
    worker.onmessage = forwardAnswer;
    port.postMessage([text, 0]);
  };
  port.onmessage = ({ data }) => {
    if (data === null) return end("");
    askedAt = Date.now();
    stopTimer = countdown(RELEASE.turnMs + GRACE_MS, () => end("late"));
    worker.postMessage(data);
  };
  worker.postMessage({ files, parts });
}

window.onmessage = ({ source, data: { files, parts }, ports: [port] }) => {
  if (source !== parent) return;
  if (files) runtime = compile(files);
  if (parts) lateParts = shareLateParts(parts);
  if (port) serve(port).catch(() => port.postMessage(["", 0, true]));
};
