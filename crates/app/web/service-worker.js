// Keeps the app on the device, so that it opens with no network. The build puts EDITION, FILES and
// PAGE before this text. A new edition waits until every tab of the old one has closed or the
// player asks for it, so no round ever runs on a mixture of the two.
//
// The page comes with this script, and is not fetched, because a cache on the way could answer with
// another edition's, whose files are neither here nor on the host.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

const { scope } = worker.registration;

/** Caches belong to a whole host, which may have the app under several paths. */
const CACHE_PREFIX = `dicecup ${scope} `;
const CACHE_NAME = CACHE_PREFIX + EDITION;

/** Lists the files that the cache lacks. A browser that is short of room may have deleted it. */
async function missingFiles() {
  const cache = await caches.open(CACHE_NAME);
  const kept = new Set((await cache.keys()).map((request) => request.url));
  return FILES.filter((file) => !kept.has(scope + file));
}

/**
 * Fetches `file` into `cache`.
 * @param {Cache} cache
 * @param {string} file
 */
async function keep(cache, file) {
  // The files in an edition's folder never change. Of the others, the browser may hold an older
  // edition's.
  const isImmutable = file.startsWith(EDITION);
  const response = await fetch(file, { cache: isImmutable ? "default" : "reload" });
  // Some hosts answer with their front page for a file that they do not have.
  const isPage = response.headers.get("content-type")?.startsWith("text/html");
  if (!response.ok || isPage) {
    throw new Error(`The host does not have ${file}`);
  }
  await cache.put(file, response);
}

async function fillCache() {
  const cache = await caches.open(CACHE_NAME);
  const missing = await missingFiles();
  await Promise.all(missing.map((file) => keep(cache, file)));
}

async function deleteOtherEditions() {
  const names = await caches.keys();
  const others = names.filter((name) => name.startsWith(CACHE_PREFIX) && name !== CACHE_NAME);
  await Promise.all(others.map((name) => caches.delete(name)));
}

/**
 * Answers the request of `event`, which is for the app's page.
 * @param {FetchEvent} event
 */
async function respondWithPage(event) {
  const page = new Response(PAGE, { headers: { "content-type": "text/html; charset=utf-8" } });
  const missing = await missingFiles();
  if (missing.length === 0) {
    return page;
  }
  event.waitUntil(fillCache());
  // The host may have gone on to an edition without those files, so its own page is the one to use.
  return fetch(scope, { cache: "no-cache" }).catch(() => page);
}

/**
 * Answers `request` from the cache, or else from the network.
 * @param {Request} request
 */
async function respondWithFile(request) {
  const cached = await caches.match(request.url, { cacheName: CACHE_NAME, ignoreVary: true });
  return cached ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(fillCache()));

worker.addEventListener("activate", (event) => {
  event.waitUntil(Promise.all([worker.clients.claim(), deleteOtherEditions()]));
});

worker.addEventListener("message", (event) => {
  if (event.data === "update") {
    event.waitUntil(worker.skipWaiting());
  } else {
    // A page asks to be claimed if it was missed: it was still loading at activation, or its reload
    // was forced.
    event.waitUntil(worker.clients.claim());
  }
});

worker.addEventListener("fetch", (event) => {
  // Every page of the app is the one document, with the page's path in its query.
  const [address] = event.request.url.split(/[?#]/);
  const isPage = address === scope || address === `${scope}index.html`;
  event.respondWith(isPage ? respondWithPage(event) : respondWithFile(event.request));
});
