// Replaces the app's one document with the page that the worker draws, and runs that page's
// scripts.

import { root } from "./helpers/dom.js";
import { loadPage } from "./link.js";

async function showPage() {
  const response = await loadPage();
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  for (const { name, value } of page.documentElement.attributes) {
    root.setAttribute(name, value);
  }
  document.title = page.title;
  document.body = page.body;
  await import("./main.js");
}

/** Starts the service worker, which keeps the app on the device. */
async function keepOffline() {
  const { serviceWorker } = navigator;
  // A browser has service workers only with https, or on localhost.
  if (!serviceWorker) {
    return;
  }
  serviceWorker.register("service-worker.js");
  const registration = await serviceWorker.ready;
  if (!serviceWorker.controller) {
    registration.active?.postMessage("claim");
  }
}

try {
  await showPage();
} catch (error) {
  root.classList.add("failed");
  throw error;
}

// This comes last, so that fetching every file for later does not slow the first page.
keepOffline();
