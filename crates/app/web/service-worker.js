// Keeps the app on the device, so that it opens with no network. The build puts EDITION and FILES
// before this text. A new edition waits until every tab of the old one has closed, so no round
// ever runs on a mixture of the two.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

/** Caches belong to a whole host, which may have the app under several paths. */
const CACHE_PREFIX = `dicecup ${worker.registration.scope} `;
const CACHE_NAME = CACHE_PREFIX + EDITION;

async function cacheFiles() {
  const requests = FILES.map((file) => {
    // The files in an edition's folder never change. Of the others, such as the page itself, the
    // browser may hold an older edition's.
    const isImmutable = file.startsWith(EDITION);
    return new Request(file, { cache: isImmutable ? "default" : "reload" });
  });
  const cache = await caches.open(CACHE_NAME);
  await cache.addAll(requests);
}

async function deleteOtherEditions() {
  const names = await caches.keys();
  const others = names.filter((name) => name.startsWith(CACHE_PREFIX) && name !== CACHE_NAME);
  await Promise.all(others.map((name) => caches.delete(name)));
}

/**
 * Answers `request` from the cache, or else from the network.
 * @param {Request} request
 */
async function respond(request) {
  // Every page of the app is the one document, with the page's path in its query.
  const withoutQuery = request.url.split("?")[0];
  const address = withoutQuery.replace(/\/index\.html$/, "/");
  const cached = await caches.match(address, { cacheName: CACHE_NAME, ignoreVary: true });
  return cached ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(cacheFiles()));

worker.addEventListener("activate", (event) => {
  event.waitUntil(Promise.all([worker.clients.claim(), deleteOtherEditions()]));
});

// A page asks to be claimed if it was missed: it was still loading at activation, or its reload
// was forced.
worker.addEventListener("message", (event) => event.waitUntil(worker.clients.claim()));

worker.addEventListener("fetch", (event) => event.respondWith(respond(event.request)));
