// Replaces the app's one document with the page that the worker draws, and runs that page's
// scripts.

import { keepOffline } from "./editions.js";
import { exists, root } from "./helpers/dom.js";
import { calculatesRightly, loadPage } from "./link.js";

/** The pages that are all analysis. */
const ANALYSING_PAGES = ["odds", "review", "trainer", "card", "puzzle"];

async function showPage() {
  const response = await loadPage();
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  const isAnalysis = ANALYSING_PAGES.includes(page.documentElement.dataset.page ?? "");
  if (isAnalysis && !(await calculatesRightly)) {
    root.classList.add("miscalculating");
    return;
  }
  for (const { name, value } of page.documentElement.attributes) {
    root.setAttribute(name, value);
  }
  document.title = page.title;
  document.body = page.body;
  await import("./main.js");
  if (exists("#app-notices")) {
    await import("./notices.js");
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
