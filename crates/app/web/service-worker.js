// Keeps the app on the device, so that it opens with no network. The build puts EDITION and FILES before this.
// A new edition waits until every tab of the old one has closed, so no round ever runs on a mixture of the two.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const PREFIX = `dicecup ${worker.registration.scope} `;
const CACHE = PREFIX + EDITION;

worker.addEventListener("install", (event) => {
  // The files in an edition's folder never change, but the browser may have an older edition's page.
  const requests = FILES.map(
    (file) => new Request(file, { cache: file.startsWith(EDITION) ? "default" : "reload" }),
  );
  event.waitUntil(caches.open(CACHE).then((cache) => cache.addAll(requests)));
});

worker.addEventListener("activate", (event) => {
  const older = caches
    .keys()
    .then((names) => names.filter((name) => name.startsWith(PREFIX) && name !== CACHE));
  event.waitUntil(
    older.then((names) =>
      Promise.all([worker.clients.claim(), ...names.map((name) => caches.delete(name))]),
    ),
  );
});

// A page asks for this if it was missed: it was still loading at activation, or its reload was forced.
worker.addEventListener("message", (event) => event.waitUntil(worker.clients.claim()));

worker.addEventListener("fetch", (event) => {
  const address = event.request.url.split("?")[0].replace(/\/index\.html$/, "/");
  event.respondWith(
    caches
      .match(address, { cacheName: CACHE, ignoreVary: true })
      .then((kept) => kept ?? fetch(event.request)),
  );
});
