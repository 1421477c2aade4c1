// The tables that this device has been to, for the home page.

import { recall, remember } from "../helpers/dom.js";

/** @typedef {{ code: string, title: string, names: string, host?: boolean, seats?: number }} Recent */

const KEPT = 500;

/** @returns {Recent[]} the latest first */
export const recentTables = () => recall("recent", []);

/** @param {string} gone a table's code @param {Recent[]} instead */
export function replaceRecent(gone, ...instead) {
  remember(
    "recent",
    [...instead, ...recentTables().filter(({ code }) => code !== gone)].slice(0, KEPT),
  );
}
