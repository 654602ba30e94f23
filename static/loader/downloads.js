// Starts all the start-up downloads at once and shows their progress. PyScript and Pyodide would
// request the files one after another, so `fetch` is replaced with a version that returns the
// response that is already in flight.

import { fail, retry } from "./failure.js";

const SILENCE_MS = 20_000;
const ROUND_TRIP_BYTES = 80_000; // About what a mobile link carries while a request is on its way.

const underWay = new Map();
const networkFetch = window.fetch;
let expected = 0;
let arrived = 0;
let silence;
let finish;

// Resolves once everything that Python needs to start has arrived.
export const downloaded = new Promise((resolve) => {
  finish = resolve;
});

window.fetch = (resource, options) => {
  const url = new URL(resource.url ?? resource, document.baseURI).href;
  const response = underWay.get(url);
  underWay.delete(url);
  return response ?? networkFetch(resource, options);
};

function showStall(isStalled) {
  const button = document.querySelector("#stalled button");
  if (!button) return; // The page is still being parsed.
  button.parentElement.hidden = !isStalled;
  button.onclick = () => retry(button.previousElementSibling);
}

// Adds `weight` bytes to the progress bar, and restarts the timer that detects a stall.
function advance(weight) {
  arrived += weight;
  showStall(false);
  clearTimeout(silence);
  if (expected - arrived > 1) silence = setTimeout(showStall, SILENCE_MS, true);
  else finish();
  const bar = document.getElementById("progress");
  if (bar) bar.value = arrived / expected;
}

// Downloads a file for a later `fetch` to collect. `size` is its length after HTTP decompression,
// and `weight` its length on the network. The request waits for the promise `after`, and `fetch`
// does not get the response until `heldFor` resolves. `onNearlyDone` is called when the next
// request should be made, if the link is to stay busy.
export function download({ path, size, weight }, { after, heldFor, onNearlyDone } = {}) {
  const url = new URL(path, document.baseURI).href;
  expected += weight;
  advance(0);
  const both = Promise.resolve(after)
    .then(() => networkFetch(url))
    .then((response) => {
      if (!response.ok) throw new Error(`${path}: ${response.status}`);
      // A rebuilt response would lose the browser's cache of compiled wasm.
      return [
        response.clone(),
        path.endsWith(".bin") ? unpacked(response) : withWasmType(response),
      ];
    });
  underWay.set(
    url,
    Promise.all([both, heldFor]).then(([[, response]]) => response),
  );
  return both
    .then(async ([copy]) => {
      const reader = copy.body.getReader();
      let missing = size;
      for (let read = await reader.read(); !read.done; read = await reader.read()) {
        advance((read.value.length * weight) / size);
        missing -= read.value.length;
        if ((missing * weight) / size < ROUND_TRIP_BYTES) onNearlyDone?.();
      }
      if (missing > 0 && path.endsWith(".wasm")) throw new Error(`${path} is cut short`);
    })
    .catch((error) => fail("download", error));
}

// Returns a copy of a download's response. Call it straight after `download`.
export async function copyOf({ path }) {
  return (await underWay.get(new URL(path, document.baseURI).href)).clone();
}

export function preloadModule(file) {
  const { path, weight } = file;
  const link = document.createElement("link");
  // Safari 16 never fires a modulepreload link's events, so it fills the HTTP cache instead.
  if (!link.relList.supports("modulepreload")) return download(file);
  expected += weight;
  link.rel = "modulepreload";
  link.href = path;
  link.onload = () => advance(weight);
  link.onerror = () => fail("download", path);
  document.head.append(link);
}

// Decompresses a .bin archive. The build compresses these, because hosts do not.
function unpacked(response) {
  return new Response(response.body.pipeThrough(new DecompressionStream("deflate")));
}

// Sets a wasm response's content type, which some hosts omit and browsers need to compile it.
function withWasmType(response) {
  const type = "application/wasm";
  if (!response.url.endsWith(".wasm") || response.headers.get("content-type") === type) {
    return response;
  }
  return new Response(response.body, { headers: { "content-type": type } });
}
