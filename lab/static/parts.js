// What a first result does without: the rest of the wasm, and of the standard library.

import { fetchBlocking, read } from "../../static/loader/later.js";

const PATHS = [RELEASE.rest, RELEASE.lateLibrary];
const TOTAL = PATHS.reduce((sum, path) => sum + RELEASE.laterWeights[path], 0);

const arrived = new Map();
const waiting = new Set();
let share = 0;
let underWay;
let announce;

export const complete = new Promise((resolve) => {
  announce = resolve;
});

// Resolves to whether both have come. Asking again after a failure tries again.
export function fetchParts() {
  underWay ??= fetchBoth().catch(() => {
    underWay = undefined;
    return false;
  });
  return underWay;
}

async function fetchBoth() {
  let done = 0;
  for (const path of PATHS) {
    const weight = RELEASE.laterWeights[path];
    const advance = (length) => {
      share = (done + (weight * length) / RELEASE.laterSizes[path]) / TOTAL;
      if (waiting.size) showProgress();
    };
    if (!arrived.has(path)) arrived.set(path, await read(path, advance));
    done += weight;
  }
  announce({ rest: arrived.get(RELEASE.rest), library: arrived.get(RELEASE.lateLibrary) });
  return true;
}

// For the page's own Python, which cannot wait for a promise.
export function takeNow(path) {
  if (!arrived.has(path)) arrived.set(path, fetchBlocking(path));
  return arrived.get(path);
}

// The loading bar is back for as long as any sandbox waits.
export function startWaiting(sandbox) {
  waiting.add(sandbox);
  showProgress();
}

export function stopWaiting(sandbox) {
  if (waiting.delete(sandbox)) showProgress();
}

function showProgress() {
  document.getElementById("loading").hidden = !waiting.size;
  document.getElementById("progress").value = share;
}
