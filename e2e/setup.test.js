// What the setup page shows is what starts, whatever was done to it before.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import {
  has,
  launch,
  menu,
  navigate,
  party,
  press,
  ready,
  table,
  unfoldAll,
  until,
  visit,
} from "./harness.js";

const { server, device, deviceAt, close } = await party();
after(close);

/** The presets that are picked, with some of their rules as docs/rules.md gives them. */
const PRESETS = {
  blitz: { dice: "5", opening: "500" },
  farkle: { dice: "6", opening: "500" },
  zilch: { dice: "6", opening: "0" },
};

const ENDINGS = ["final-round", "equal-turns"];
const SEQUENCES = 6;
const STEPS = 8;

/** Gives a function that picks an item of a list, the same in every run with this `seed`. */
function picker(seed) {
  let state = seed * 7919;
  return (items) => {
    state = (state * 48271) % 2147483647;
    return items[state % items.length];
  };
}

/** The header of the game file of the table that `page` is at, as keys and values. */
async function startedRules(page) {
  const file = await server.api("GET", `tables/${page.url().split("/").pop()}/record`);
  return Object.fromEntries(file.split("\n").map((line) => line.split(" = ")));
}

/** The game and the house rules that the form shows. */
function shownRules(page) {
  return page.locator("#setup").evaluate((form) => {
    const shown = { game: form.querySelector(".presets .chosen input").value };
    for (const field of form.querySelectorAll("[data-usual] [name]")) {
      const key = field.name.replace("rules.", "");
      shown[key] = field.type === "checkbox" ? String(field.checked) : field.value;
    }
    return shown;
  });
}

async function setTarget(page, target) {
  await unfoldAll(page, "#setup details");
  await page.locator("[name='rules.target']").fill(target);
}

/** Starts the game, checks that it has the `wanted` rules and all those shown, and goes Back. */
async function startAndReturn(page, wanted) {
  const shown = await shownRules(page);
  assert.deepEqual({ ...shown, ...wanted }, shown);
  await launch(page);
  const started = await startedRules(page);
  assert.deepEqual({ ...started, ...shown }, started);
  await page.goBack();
  await ready(page);
  assert.deepEqual(await shownRules(page), shown);
}

/** What somebody may do. Each gives the rules that they then expect, from those that they did. */
const ACTIONS = {
  async preset(page, pick) {
    const game = pick(Object.keys(PRESETS));
    const before = await shownRules(page);
    await unfoldAll(page, "#which-rules");
    await page.locator(`.presets label:has([value=${game}])`).click();
    return game === before.game ? before : { game, ...PRESETS[game] };
  },
  async presetWithoutNetwork(page, pick) {
    await page.route("**/new?*", (route) => route.abort(), { times: 1 });
    const wanted = await ACTIONS.preset(page, pick);
    await page.unroute("**/new?*");
    return wanted;
  },
  async target(page, pick, wanted) {
    const target = pick(["3000", "4000", "7500"]);
    await setTarget(page, target);
    return { ...wanted, target };
  },
  async ending(page, pick, wanted) {
    await unfoldAll(page, "#setup details");
    const ending = pick(ENDINGS);
    await page.locator(".ending select").selectOption(ending);
    return { ...wanted, ...Object.fromEntries(ENDINGS.map((key) => [key, `${key === ending}`])) };
  },
  async language(page, _pick, wanted) {
    const isEnglish = await has(page, "html[lang=en]");
    await navigate(page, () =>
      page.locator("[data-language]").selectOption(isEnglish ? "fr" : "en"),
    );
    return wanted;
  },
  async reload(page, _pick, wanted) {
    await navigate(page, () => page.reload());
    return wanted;
  },
  async start(page, _pick, wanted) {
    await startAndReturn(page, wanted);
    return wanted;
  },
};

for (let seed = 1; seed <= SEQUENCES; seed++) {
  test(`random steps end in the game that is shown, with the seed ${seed}`, async (t) => {
    const page = await device();
    t.after(() => page.context().close());
    await visit(page, "/new?game=farkle");
    const pick = picker(seed);
    let wanted = { game: "farkle", ...PRESETS.farkle };
    for (let step = 0; step < STEPS; step++) {
      const name = pick(Object.keys(ACTIONS));
      t.diagnostic(name);
      wanted = await ACTIONS[name](page, pick, wanted);
    }
    await startAndReturn(page, wanted);
  });
}

test("saved rules are lit only while they hold, and impossible ones are not saved", async (t) => {
  const page = await device();
  t.after(() => page.context().close());
  await visit(page, "/new?game=farkle");
  await setTarget(page, "3000");
  await page.locator("[data-rules-name]").fill("Short");
  await press(page, "Save");
  const lit = page.locator("[data-saved] [aria-pressed=true]");
  await lit.waitFor();

  await page.locator(".presets label", { hasText: "Zilch" }).click();
  assert.equal(await lit.count(), 0);
  await page.locator("[data-saved]").getByText("Short").click();
  await page.locator("#title", { hasText: "Farkle" }).waitFor();
  assert.equal((await shownRules(page)).target, "3000");

  await page.locator("[name='rules.target']").fill("100");
  await page.locator("[data-rules-name]").fill("Broken");
  await press(page, "Save");
  await page.locator("#toast", { hasText: "100" }).waitFor();
  assert.equal(await page.locator("[data-saved] [aria-pressed]").count(), 1);
});

test("nothing can be started before the script is ready", async (t) => {
  const page = await device();
  t.after(() => page.context().close());
  await page.route("**/pages/setup.js", () => {});
  await page.goto("/new?game=lcr", { waitUntil: "commit" });
  assert(await page.locator(".launch button").isDisabled());
});

test("a table that tries another game gets its house rules back", async (t) => {
  const opened = await table(server, "farkle", { target: 3000 }, { start: false });
  const page = await deviceAt(opened, "phone");
  t.after(() => page.context().close());
  await menu(page, "Game and rules");
  for (const game of ["lcr", "farkle"]) {
    await page.locator(`.picker [value=${game}]`).click();
    await page.locator(`.picker [value=${game}][aria-pressed=true]`).waitFor();
  }
  await until("the target is back", async () => {
    return (await page.locator("[name='rules.target']").inputValue()) === "3000";
  });
});

test("a busy server is asked about the rules again, and they can be saved", async (t) => {
  const page = await device();
  t.after(() => page.context().close());
  await visit(page, "/new?game=farkle");
  const busy = { status: 429, json: { code: "too-many", detail: "Wait." } };
  await page.route("**/new?*target=3000*", (route) => route.fulfill(busy));
  await unfoldAll(page, "details");
  await page.locator("[name='rules.target']").fill("3000");
  await press(page, "Save");
  await page.locator("[data-saved] [aria-pressed=true]").waitFor();

  await page.unrouteAll();
  await page.locator("#how", { hasText: "3000" }).waitFor();
});
