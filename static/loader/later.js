// Downloads the files that the first game does not need, once that game is ready.

import { fail } from "./failure.js";

const SILENCE_MS = 20_000;

const arrived = new Map();
const underWay = new Map();
const taken = new Set();

// Starts a download, and resolves when it succeeds or fails. A call after a failure retries.
export function fetchLater(path) {
  if (!taken.has(path) && !arrived.has(path) && !underWay.has(path)) {
    const fetching = read(path)
      .then((bytes) => taken.has(path) || arrived.set(path, bytes))
      .catch(() => {})
      .then(() => underWay.delete(path));
    underWay.set(path, fetching);
  }
  return underWay.get(path);
}

// Downloads a file and returns its bytes. Throws if the download stalls or is incomplete.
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

// Returns a file's bytes if they have arrived, and keeps them.
export function peek(path) {
  return arrived.get(path);
}

// Returns a file's bytes if they have arrived, and releases them.
export function take(path) {
  const bytes = arrived.get(path);
  if (arrived.delete(path)) taken.add(path);
  return bytes;
}

// Returns a file's bytes at once, by a blocking request if necessary. It serves a wasm function
// that the profile missed, because wasm cannot wait for a promise. If the request fails, the game
// saves, stops and shows the failure screen.
export function takeNow(path) {
  taken.add(path);
  return take(path) ?? fetchBlocking(path);
}

// Throws unless the file has its expected length. A download may be truncated, and a host or a
// Wi-Fi login may answer with a page of its own.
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
