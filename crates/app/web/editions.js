// The page's side of the service worker: keeping the app on the device, and going on to a new
// edition. A browser has service workers only with https, or on localhost.

/** @type {ServiceWorkerContainer | undefined} */
const container = navigator.serviceWorker;

/** Starts the service worker, which keeps the app on the device. */
export async function keepOffline() {
  if (!container) {
    return;
  }
  reloadWithNewEdition(container);
  container.register("service-worker.js").catch(noteFailure);
  const registration = await container.ready;
  if (!container.controller) {
    registration.active?.postMessage("claim");
  }
  // An installed app can stay open for weeks, and a browser looks only when a page is loaded.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) {
      registration.update().catch(noteFailure);
    }
  });
}

/**
 * Notes that the service worker's script could not be fetched, as is usual with no network.
 * @param {unknown} error
 */
function noteFailure(error) {
  console.warn(error);
}

/**
 * Loads the page again when any tab has let a new edition in, since this one's files go then.
 * @param {ServiceWorkerContainer} workers
 */
function reloadWithNewEdition(workers) {
  let hadController = workers.controller !== null;
  workers.addEventListener("controllerchange", () => {
    if (hadController) {
      location.reload();
    }
    hadController = true;
  });
}

/**
 * Calls `offer` once a new edition is on the device, and waits.
 * @param {(accept: () => void) => void} offer Is given the function that lets it in.
 */
export async function whenUpdateWaits(offer) {
  if (!container) {
    return;
  }
  const registration = await container.ready;
  function offerIfWaiting() {
    if (registration.waiting) {
      offer(() => registration.waiting?.postMessage("update"));
    }
  }
  function watchInstalling() {
    registration.installing?.addEventListener("statechange", offerIfWaiting);
  }
  registration.addEventListener("updatefound", watchInstalling);
  watchInstalling();
  offerIfWaiting();
}
