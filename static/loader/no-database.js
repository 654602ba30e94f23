// PyScript opens IndexedDB to cache packages, and hangs if that is refused. Snake has no
// packages, so it always gets an empty stand-in, which is also quicker than the real one.

function answer(result) {
  const request = { result };
  queueMicrotask(() => request.onsuccess({ target: request }));
  return request;
}

export function standInForDatabase() {
  const store = { getAllKeys: () => answer([]) };
  const database = { transaction: () => ({ objectStore: () => store }), close() {} };
  Object.defineProperty(window, "indexedDB", { value: { open: () => answer(database) } });
}
