// Screenshots of every game in lobby, mid-play and at the end, to look at: `npm run shots -- [FILTER]`.

import { mkdirSync } from "node:fs";
import { SIZES, fastForward, names, party, sleep, table, until, version } from "./harness.js";

const filter = new RegExp(process.argv[2] ?? "");
const folder = `${import.meta.dirname}/shots`;
const GAMES = { "lcr-wild": [2, 6, 20, 40], neighbor: [2, 6], blitz: [2, 6, 12], 421: [2, 6, 10] };

const midPlay = (game, seats) => (round) =>
  game === "neighbor"
    ? round.moves >= 5
    : round.moves >= (game === "blitz" ? 9 : 1) * seats && round.next.choices;

mkdirSync(folder, { recursive: true });
const { server, deviceAt, close } = await party();
for (const [game, seats] of Object.entries(GAMES).flatMap(([game, counts]) =>
  counts.map((seats) => [game, seats]),
)) {
  const screens = Object.keys(SIZES).filter((size) => filter.test(`${game}-${seats}-${size}`));
  if (!screens.length) continue;
  const opened = await table(
    server,
    game,
    { players: names(seats), first: 1 },
    { start: false, chip_value: 100, hints: true },
  );
  const pages = await Promise.all(
    screens.map((size) => deviceAt(opened, size, {}, size === "tv" ? "?tv" : "")),
  );
  const stages = {
    lobby: () => server.table(opened.code),
    mid: () =>
      server
        .api("POST", `tables/${opened.code}/rounds`, {}, opened.token)
        .then(() => fastForward(server, opened, midPlay(game, seats))),
    end: () => fastForward(server, opened),
  };
  for (const [stage, reach] of Object.entries(stages)) {
    const reached = await reach();
    for (const [place, page] of pages.entries()) {
      await until("the page catches up", async () => (await version(page)) >= reached.version);
      await sleep(stage === "mid" ? 500 : 50);
      for (const colorScheme of ["light", "dark"]) {
        await page.emulateMedia({ colorScheme });
        await page.screenshot({
          path: `${folder}/${game}-${seats}-${screens[place]}-${stage}-${colorScheme}.png`,
          fullPage: true,
        });
      }
    }
  }
  await Promise.all(pages.map((page) => page.context().close()));
}
await close();
