// Nothing overlaps, breaks in mid-word or scrolls sideways, and axe-core finds nothing serious
// on any page.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import axe from "axe-core";
import { findBadPrint, findOverlaps } from "./fit.js";
import {
  SIZES,
  SMALL_PHONE,
  catchUp,
  fastForward,
  openPanel,
  party,
  sleep,
  table,
  unfoldAll,
  visit,
} from "./harness.js";

const { server, deviceAt, close } = await party();
after(close);

const TVS = [SIZES.tv, { width: 1280, height: 720 }];
const SCREENS = [SMALL_PHONE, SIZES.tablet, TVS[1]];

/** Names of the greatest length, in the widest letter. */
function longNames(count) {
  return Array.from({ length: count }, (_, seat) => `${"W".repeat(21)}-${10 + seat}`);
}

function scrollsSideways(page) {
  return page.evaluate(() => document.documentElement.scrollWidth > innerWidth);
}

/** Runs in the page, and waits until the felt has been laid out for a new size. */
async function waitForLayout() {
  await new Promise(requestAnimationFrame);
  await new Promise(requestAnimationFrame);
}

/** Checks each of `screens` at each of its sizes, once it shows `state`. */
async function checkFit(screens, stage, state) {
  for (const { page, sizes } of screens) {
    await catchUp(page, state);
    for (const size of sizes) {
      await page.setViewportSize(size);
      await page.evaluate(waitForLayout);
      await sleep(40);
      const faults = [
        ...(await page.evaluate(findOverlaps)),
        ...(await page.evaluate(findBadPrint)),
      ];
      assert.deepEqual([...new Set(faults)], [], `${stage} at ${size.width} on ${page.url()}`);
    }
  }
}

function isMidPlay(round) {
  return round.moves > 12 && (round.next.choices || round.moves > 40);
}

const CROWDS = [
  ...["en", "de", "es", "fr"].flatMap((locale) => [
    { game: "lcr-wild", seats: 2, locale },
    { game: "lcr-wild", seats: 20, locale },
  ]),
  { game: "lcr", seats: 40, locale: "en" },
  { game: "neighbor", seats: 2, locale: "fr" },
  { game: "neighbor", seats: 6, locale: "es" },
  { game: "farkle", seats: 2, locale: "fr" },
  { game: "farkle", seats: 12, locale: "de" },
  { game: "blitz", seats: 5, locale: "es", rolls: "real" },
  { game: "421", seats: 10, locale: "de" },
];

for (const { game, seats, locale, rolls } of CROWDS) {
  test(`${game} with ${seats} long names fits every screen in ${locale}`, async (t) => {
    const rules = { players: longNames(seats), first: 1 };
    const settings = { start: false, rolls, hints: true, chip_value: 250 };
    const opened = await table(server, game, rules, settings);
    const screens = [
      { page: await deviceAt(opened, "phone", { locale }), sizes: SCREENS },
      { page: await deviceAt(opened, "tv", { locale }, "?tv"), sizes: TVS },
    ];
    t.after(() => Promise.all(screens.map(({ page }) => page.context().close())));
    await checkFit(screens, "the lobby", await server.table(opened.code));
    await checkFit(screens, "the start", await server.startRound(opened));
    if (rolls !== "real") {
      await checkFit(screens, "mid-play", await fastForward(server, opened, isMidPlay));
      await checkFit(screens, "the end", await fastForward(server, opened));
    }
  });
}

/** Lists what is seriously wrong with `page`. `what` names the page in each finding. */
async function audit(page, what) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run());
  const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
  const found = serious.map(({ id, nodes }) => `${what}: ${id} at ${nodes[0].target}`);
  if (await scrollsSideways(page)) {
    found.push(`${what} scrolls sideways`);
  }
  return found;
}

/** Audits every panel of a table that has not started, and the pages around the table. */
async function auditPanelsAndPages(size, colorScheme) {
  const lobby = await table(server, "lcr", { players: longNames(3) }, { start: false });
  const pastGame = `game = lcr; players = ${longNames(2)}; CCC`;
  await server.api("POST", `tables/${lobby.code}/past-games`, pastGame, lobby.token);
  const page = await deviceAt(lobby, size, { colorScheme });

  const found = [];
  for (const panel of [
    "menu",
    "invite",
    "rules",
    "tally",
    "players",
    "order",
    "game",
    "settings",
  ]) {
    await openPanel(page, panel);
    await unfoldAll(page, "#panel details");
    found.push(...(await audit(page, panel)));
  }
  const urls = [
    "/",
    "/?children",
    "/new?game=blitz",
    "/new?game=lcr&children",
    "/odds?game=421&b-game=lcr",
    "/t/XXXXXX",
    `/t/${lobby.code}/records`,
    `/standings?tables=${lobby.code}`,
    "/train",
    "/card",
    "/learn?game=farkle",
    "/puzzle",
    "/profile",
    `/t/${lobby.code}?tv`,
  ];
  for (const url of urls) {
    await visit(page, url);
    found.push(...(await audit(page, url)));
  }
  return found;
}

/** Audits a game in play and, unless its dice are real, its end and its review. */
async function auditGame({ game, ...settings }, size, colorScheme) {
  const rules = { players: longNames(3), first: 1 };
  const opened = await table(server, game, rules, { chip_value: 100, ...settings });
  const canPlayOn = settings.rolls !== "real";
  if (canPlayOn) {
    await fastForward(server, opened, (round) => round.next.choices || round.moves > 12);
  }
  const page = await deviceAt(opened, size, { colorScheme });
  const found = await audit(page, game);
  if (canPlayOn) {
    await fastForward(server, opened);
    for (const url of [`/t/${opened.code}`, `/t/${opened.code}/rounds/1`]) {
      await visit(page, url);
      found.push(...(await audit(page, `${game} ${url}`)));
    }
  }
  await page.context().close();
  return found;
}

const AUDITED_GAMES = [
  { game: "lcr-wild" },
  { game: "neighbor", children: true },
  { game: "blitz", hints: true },
  { game: "blitz", rolls: "real" },
  { game: "421" },
];

for (const { colorScheme, size } of [
  { colorScheme: "light", size: "phone" },
  { colorScheme: "dark", size: "tv" },
]) {
  test(`axe-core passes every page, ${colorScheme} on a ${size}`, async () => {
    const found = await auditPanelsAndPages(size, colorScheme);
    for (const game of AUDITED_GAMES) {
      found.push(...(await auditGame(game, size, colorScheme)));
    }
    assert.deepEqual(found, []);
  });
}

test("a flag to type is shown in small letters", async () => {
  const { code } = await table(server, "lcr", {}, { start: false });
  const page = await deviceAt({ code }, "phone", { baseURL: server.localUrl }, "?tv");
  const shown = await page.locator(".centre .invitation small").innerText();
  assert.match(shown, /with --lan\./);
});
