// A table with guests at it, and what its host does about them.

import { menu, press, sit, table } from "./harness.js";

/** A started table with a host who has no seat, and a phone each for Ann and Bob. */
export async function seatGuests(
  { server, device, deviceAt },
  t,
  { game = "neighbor", rules = { chips: 50 }, annsUrl = "", ...settings } = {},
) {
  const opened = await table(server, game, rules, { start: false, ...settings });
  const [host, ann, bob] = [await deviceAt(opened, "phone"), await device(), await device()];
  t.after(() => Promise.all([host, ann, bob].map((page) => page.context().close())));
  await sit(ann, `${annsUrl}/t/${opened.code}`, "Ann");
  await sit(bob, `/t/${opened.code}`, "Bob");
  await press(host, "Start");
  await ann.locator("#roll").waitFor();
  const moves = async () => (await server.table(opened.code)).round.moves;
  const rollAsHost = async () => {
    const { version } = await server.table(opened.code);
    return server.api(
      "POST",
      `tables/${opened.code}/moves`,
      { version, move: "roll" },
      opened.token,
    );
  };
  return { ...opened, host, ann, bob, moves, rollAsHost };
}

export async function seatAction(host, name, action) {
  await menu(host, "Players");
  await host.locator(".sitters summary", { hasText: name }).click();
  await press(host.locator(".sitters details[open]"), action);
  await host.keyboard.press("Escape");
}
