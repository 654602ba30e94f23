// Files that the first game does not need. They are fetched once it is ready. Code that needs
// one sooner cannot wait for a promise, so it gets it with a blocking request instead.

import { fail } from "./failure.js";

const arrived = new Map();

export async function fetchLater(path) {
  try {
    const response = await fetch(path, { priority: "low" });
    if (response.ok) arrived.set(path, new Uint8Array(await response.arrayBuffer()));
  } catch {
    // It is tried again if it is ever needed.
  }
}

// Hands the bytes over once. If they cannot be had, the game saves, stops and says so.
export function takeNow(path) {
  const bytes = arrived.get(path) ?? fetchBlocking(path);
  arrived.delete(path);
  return bytes;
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
    return new Uint8Array(text.length).map((_, index) => text.charCodeAt(index));
  } catch (error) {
    fail("download", error);
    throw error;
  }
}
