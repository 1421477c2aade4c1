// A table with guests at it, and what its host does about them.

import { menu, press, pressEscape, sit, table } from "./harness.js";

/**
 * Starts a table with a host who has no seat, and a phone each for Ann and Bob. The three pages
 * are closed when the test `t` ends. Ann's phone reaches the server through `annsUrl`, if given.
 */
export async function seatGuests({ server, device, deviceAt }, t, options = {}) {
  const { game = "neighbor", rules = { chips: 50 }, annsUrl = "", ...settings } = options;
  const opened = await table(server, game, rules, { start: false, ...settings });
  const host = await deviceAt(opened, "phone");
  const ann = await device();
  const bob = await device();
  t.after(() => Promise.all([host, ann, bob].map((page) => page.context().close())));

  await sit(ann, `${annsUrl}/t/${opened.code}`, "Ann");
  await sit(bob, `/t/${opened.code}`, "Bob");
  await press(host, "Start");
  await ann.locator("#roll").waitFor();

  async function moveCount() {
    const { round } = await server.table(opened.code);
    return round.moves;
  }
  const rollAsHost = () => server.play(opened, "roll");
  return { ...opened, host, ann, bob, moveCount, rollAsHost };
}

/** Presses `action` for the player with `name` in the Players panel, and leaves that open. */
export async function pressForPlayer(page, name, action) {
  await menu(page, "Players");
  await page.locator(".sitters summary", { hasText: name }).click();
  await press(page.locator(".sitters details[open]"), action);
}

/** Presses `action` for the player with `name` in the Players panel, and closes that. */
export async function seatAction(host, name, action) {
  await pressForPlayer(host, name, action);
  await pressEscape(host);
}
