// The service worker, which lets the game run offline. The build defines RELEASE, which holds the
// release's id (also written in the page) and each file's hash.
//
// A release is used only once all of it is cached, so versions never mix. Files have content
// hashes in their names and share one cache, so an unchanged one is never fetched again.
// The lab has a worker and a cache of its own, which also holds what it borrows from the game.

const SCOPE = self.registration.scope;
const CACHE = `snake:${SCOPE}`;
const PAGE = `${SCOPE}?release=${RELEASE.id}`;
const LAST_RELEASE = `${SCOPE}?files`;
const FILES = Object.keys(RELEASE.files).map((path) => new URL(path, SCOPE).href);

// Caches every file of this release, and the page last.
async function fillCache() {
  const cache = await caches.open(CACHE);
  await Promise.all(
    Object.entries(RELEASE.files).map(async ([path, integrity]) => {
      if (!(await cache.match(path))) await cache.add(new Request(path, { integrity }));
    }),
  );
  // Some hosts refuse a folder's address.
  const page = await fetch("index.html", { cache: "no-cache" });
  if (!(await page.clone().text()).includes(RELEASE.id)) {
    throw new Error("The host is in the middle of a deploy.");
  }
  // Copying the response drops any redirect, which browsers refuse in answer to a navigation.
  await cache.put(PAGE, new Response(page.body, page));
}

// Deletes the files of old releases, and takes control of open pages.
async function activate() {
  const cache = await caches.open(CACHE);
  // A page may still be loading the previous release, so its files stay until the next one.
  const last = (await (await cache.match(LAST_RELEASE))?.json()) ?? [];
  const keep = new Set([PAGE, ...FILES, ...last]);
  for (const request of await cache.keys()) {
    if (!keep.has(request.url)) await cache.delete(request);
  }
  await cache.put(LAST_RELEASE, new Response(JSON.stringify(FILES)));
  await self.clients.claim();
}

async function respond(event) {
  const { request } = event;
  const { origin, pathname } = new URL(request.url);
  const isPage = [SCOPE, `${SCOPE}index.html`].includes(origin + pathname);
  const options = { cacheName: CACHE, ignoreVary: true };
  const cached = await caches.match(isPage ? PAGE : request, options);
  // Another project on this origin may have emptied the cache.
  if (isPage && !cached) event.waitUntil(fillCache().catch(() => {}));
  return cached ?? fetch(request);
}

self.addEventListener("install", (event) =>
  event.waitUntil(fillCache().then(() => self.skipWaiting())),
);
self.addEventListener("activate", (event) => event.waitUntil(activate()));
self.addEventListener("fetch", (event) => {
  const { request } = event;
  const isOurs = request.url.startsWith(SCOPE) || FILES.includes(request.url);
  if (request.method === "GET" && isOurs) {
    event.respondWith(respond(event));
  }
});
