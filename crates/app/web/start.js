// Puts the page that the worker draws in the place of the app's one document, and brings it to life.

import { root } from "./helpers/dom.js";
import { here, send } from "./link.js";

try {
  const page = new DOMParser().parseFromString(
    await (await send("GET", here.path + here.query)).text(),
    "text/html",
  );
  for (const { name, value } of page.documentElement.attributes) root.setAttribute(name, value);
  document.title = page.title;
  document.body = page.body;
  await import("./main.js");
} catch (error) {
  root.classList.add("failed");
  throw error;
}

// Only now, so that fetching the rest for later does not slow the first page. It needs https, or localhost.
navigator.serviceWorker?.register("service-worker.js");
navigator.serviceWorker?.ready.then(
  ({ active }) => navigator.serviceWorker.controller || active?.postMessage("claim"),
);
