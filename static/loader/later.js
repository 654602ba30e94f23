// Files that the first game does not need. They are fetched once it is ready. Code that needs
// one sooner cannot wait for a promise, so it gets it with a blocking request instead.

import { fail } from "./failure.js";

const arrived = new Map();
const taken = new Set();

// Resolves to the bytes, unless they could not be had or were taken meanwhile.
export async function fetchLater(path) {
  if (taken.has(path) || arrived.has(path)) return arrived.get(path);
  try {
    const response = await fetch(path, { priority: "low" });
    const bytes = new Uint8Array(await response.arrayBuffer());
    if (!taken.has(path) && response.ok && isWhole(path, bytes)) arrived.set(path, bytes);
  } catch {
    // It is tried again if it is ever needed.
  }
  return arrived.get(path);
}

export function forget(path) {
  arrived.delete(path);
}

// Hands the bytes over once. If they cannot be had, the game saves, stops and says so.
export function takeNow(path) {
  const bytes = arrived.get(path) ?? fetchBlocking(path);
  forget(path);
  taken.add(path);
  return bytes;
}

// A host or a Wi-Fi login may answer with a page of its own, and a download may be cut short.
function isWhole(path, bytes) {
  return bytes.length === RELEASE.laterSizes[path];
}

function fetchBlocking(path) {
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
    if (!isWhole(path, bytes)) throw new Error(`${path} is not whole`);
    return bytes;
  } catch (error) {
    fail("download", error);
    throw error;
  }
}
