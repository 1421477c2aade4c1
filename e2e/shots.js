// Screenshots of every game in the lobby, in mid-play and at the end, and frames of one roll.
// Usage: npm run shots -- [FILTER]

import { mkdirSync } from "node:fs";
import { SMALL_PHONE, catchUp, fastForward, names, party, sleep, table } from "./harness.js";

const FOLDER = process.env.SHOTS ?? `${import.meta.dirname}/shots`;

const SCREENS = {
  small: SMALL_PHONE,
  phone: { width: 390, height: 844 },
  tv720: { width: 1280, height: 720 },
  tv1080: { width: 1920, height: 1080 },
};

/** The numbers of players with which each game is shown. */
const GAMES = {
  lcr: [2, 14, 40],
  "lcr-wild": [14],
  neighbor: [2, 6],
  farkle: [2, 12],
  421: [2, 10],
};

/** When the frames of a roll are taken, in milliseconds after it began. */
const FRAME_TIMES = [60, 180, 260, 340, 440, 560];

const filter = new RegExp(process.argv[2] ?? "");
const { server, deviceAt, close } = await party();

/** Tells whether `round` has gone far enough to have something to show. */
function isMidPlay(game, { moves, players, next }) {
  if (game === "neighbor" || game === "lcr") {
    return moves >= players.length + 1;
  }
  const movesEach = game === "farkle" ? 9 : 1;
  return moves >= movesEach * players.length && next.choices;
}

function isDownToTwo({ holdings }) {
  return holdings.filter((chips) => chips > 0).length === 2;
}

/** Takes a picture of each of `screens`, once it shows `state`. */
async function shoot(screens, stage, state) {
  await Promise.all(screens.map(({ page }) => catchUp(page, state)));
  // The odds, the coach and the awards come a moment after the move.
  await sleep(stage === "lobby" ? 50 : 500);
  for (const { page, label } of screens) {
    await page.screenshot({ path: `${FOLDER}/${label}-${stage}.png`, fullPage: true });
  }
}

async function shootGame(game, players) {
  const labelFor = (size) => `${game}-${players}-${size}`;
  const sizes = Object.keys(SCREENS).filter((size) => filter.test(labelFor(size)));
  if (sizes.length === 0) {
    return;
  }
  const settings = { start: false, chip_value: 100 };
  const opened = await table(server, game, { players: names(players), first: 1 }, settings);
  const screens = [];
  for (const size of sizes) {
    const query = size.startsWith("tv") ? "?tv" : "";
    const page = await deviceAt(opened, "phone", { viewport: SCREENS[size] }, query);
    screens.push({ page, label: labelFor(size) });
  }

  await shoot(screens, "lobby", await server.table(opened.code));
  await server.startRound(opened);
  await shoot(screens, "mid", await fastForward(server, opened, (round) => isMidPlay(game, round)));
  if (game === "lcr") {
    await shoot(screens, "two", await fastForward(server, opened, isDownToTwo));
  }
  await shoot(screens, "end", await fastForward(server, opened));

  for (const { page } of screens) {
    await page.context().close();
  }
}

/** Runs in the page. Stops every animation as it begins, and every wait for one. */
function stopTime() {
  const { animate } = Element.prototype;
  Element.prototype.animate = function (...parts) {
    const animation = animate.apply(this, parts);
    animation.pause();
    return animation;
  };
  window.setTimeout = () => 0;
}

async function shootRoll() {
  const opened = await table(server, "lcr", { players: names(14), first: 1 }, { chip_value: 100 });
  const options = { viewport: SCREENS.tv720, reducedMotion: "no-preference" };
  const page = await deviceAt(opened, "tv", options, "?tv");
  await page.evaluate(stopTime);
  await server.play(opened, "roll");
  await page.waitForSelector(".tumbling");
  for (const time of FRAME_TIMES) {
    await page.evaluate((now) => {
      for (const animation of document.getAnimations()) {
        animation.currentTime = now;
      }
    }, time);
    await page.screenshot({ path: `${FOLDER}/roll-${String(time).padStart(3, "0")}.png` });
  }
}

mkdirSync(FOLDER, { recursive: true });
for (const [game, playerCounts] of Object.entries(GAMES)) {
  for (const players of playerCounts) {
    await shootGame(game, players);
  }
}
if (filter.test("roll")) {
  await shootRoll();
}
await close();
