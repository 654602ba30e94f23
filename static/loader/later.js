// Files that the first game does not need. They are fetched once it is ready.

import { fail } from "./failure.js";

const SILENCE_MS = 20_000;

const arrived = new Map();
const underWay = new Map();
const taken = new Set();

// Resolves once the file has come or has failed. Asking again after a failure tries again.
export function fetchLater(path) {
  if (!taken.has(path) && !arrived.has(path) && !underWay.has(path)) {
    const fetching = read(path)
      .then((bytes) => taken.has(path) || arrived.set(path, bytes))
      .catch(() => {})
      .then(() => {
        underWay.delete(path);
        if (path === RELEASE.later) dispatchEvent(new Event("snake:later"));
      });
    underWay.set(path, fetching);
  }
  return underWay.get(path);
}

export async function read(path, onProgress) {
  const stop = new AbortController();
  let silence = setTimeout(() => stop.abort(), SILENCE_MS);
  const response = await fetch(path, { priority: "low", signal: stop.signal });
  const reader = response.body.getReader();
  const bytes = new Uint8Array(RELEASE.laterSizes[path]);
  let length = 0;
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    bytes.set(part.value, length);
    length += part.value.length;
    onProgress?.(length);
    clearTimeout(silence);
    silence = setTimeout(() => stop.abort(), SILENCE_MS);
  }
  clearTimeout(silence);
  checkWhole(path, length);
  return bytes;
}

export function peek(path) {
  return arrived.get(path);
}

// Hands the bytes over once, if they have come.
export function take(path) {
  const bytes = arrived.get(path);
  if (arrived.delete(path)) taken.add(path);
  return bytes;
}

// For a function of the interpreter that the profile has missed: wasm cannot wait for a promise.
// If the bytes cannot be had, the game saves, stops and says so.
export function takeNow(path) {
  taken.add(path);
  return take(path) ?? fetchBlocking(path);
}

// A host or a Wi-Fi login may answer with a page of its own, and a download may be cut short.
function checkWhole(path, length) {
  if (length !== RELEASE.laterSizes[path]) throw new Error(`${path} is not whole`);
}

export function fetchBlocking(path) {
  try {
    const request = new XMLHttpRequest();
    request.open("GET", path, false);
    // A blocking request can only return text. This charset keeps each byte as it is.
    request.overrideMimeType("text/plain; charset=x-user-defined");
    request.send();
    if (request.status !== 200) throw new Error(`${path}: ${request.status}`);
    const text = request.responseText;
    const bytes = new Uint8Array(text.length);
    for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
    checkWhole(path, bytes.length);
    return bytes;
  } catch (error) {
    fail("download", error);
    throw error;
  }
}
