// Screenshots of every game in the lobby, in mid-play and at the end, to look at.
// Usage: npm run shots -- [FILTER]

import { mkdirSync } from "node:fs";
import { SIZES, catchUp, fastForward, names, party, sleep, table } from "./harness.js";

const FOLDER = `${import.meta.dirname}/shots`;

/** The numbers of players with which each game is shown. */
const GAMES = { "lcr-wild": [2, 6, 20, 40], neighbor: [2, 6], blitz: [2, 6, 12], 421: [2, 6, 10] };

const filter = new RegExp(process.argv[2] ?? "");
const { server, deviceAt, close } = await party();

/** Tells whether `round` has gone far enough to have something to show. */
function isMidPlay(game, round) {
  if (game === "neighbor") {
    return round.moves >= 5;
  }
  const movesEach = game === "blitz" ? 9 : 1;
  return round.moves >= movesEach * round.players.length && round.next.choices;
}

/** Takes a light and a dark picture of each of `screens`, once it shows `state`. */
async function shoot(screens, stage, state) {
  for (const { page, label } of screens) {
    await catchUp(page, state);
    // In mid-play the odds and the coach come a moment after the move.
    await sleep(stage === "mid" ? 500 : 50);
    for (const colorScheme of ["light", "dark"]) {
      await page.emulateMedia({ colorScheme });
      const path = `${FOLDER}/${label}-${stage}-${colorScheme}.png`;
      await page.screenshot({ path, fullPage: true });
    }
  }
}

async function shootGame(game, players) {
  const labelFor = (size) => `${game}-${players}-${size}`;
  const sizes = Object.keys(SIZES).filter((size) => filter.test(labelFor(size)));
  if (sizes.length === 0) {
    return;
  }
  const settings = { start: false, chip_value: 100, hints: true };
  const opened = await table(server, game, { players: names(players), first: 1 }, settings);
  const screens = [];
  for (const size of sizes) {
    const page = await deviceAt(opened, size, {}, size === "tv" ? "?tv" : "");
    screens.push({ page, label: labelFor(size) });
  }

  await shoot(screens, "lobby", await server.table(opened.code));
  await server.startRound(opened);
  await shoot(screens, "mid", await fastForward(server, opened, (round) => isMidPlay(game, round)));
  await shoot(screens, "end", await fastForward(server, opened));

  for (const { page } of screens) {
    await page.context().close();
  }
}

mkdirSync(FOLDER, { recursive: true });
for (const [game, playerCounts] of Object.entries(GAMES)) {
  for (const players of playerCounts) {
    await shootGame(game, players);
  }
}
await close();
