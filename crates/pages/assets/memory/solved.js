// The last long job that the app solved in this tab. It outlasts a reload, but not the tab.

const KEY = "deepened";

/**
 * Tells whether `job` is the last one that was solved.
 * @param {string} job
 */
export function wasJustSolved(job) {
  return sessionStorage.getItem(KEY) === job;
}

/**
 * Stores `job` as the last one that was solved.
 * @param {string} job
 */
export function rememberSolved(job) {
  sessionStorage.setItem(KEY, job);
}
