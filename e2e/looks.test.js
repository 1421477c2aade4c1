// Nothing overlaps or scrolls sideways, and axe-core finds nothing serious on any page.

import assert from "node:assert/strict";
import axe from "axe-core";
import { after, test } from "node:test";
import { SIZES, fastForward, party, sleep, table, until, version, visit } from "./harness.js";

const { server, deviceAt, close } = await party();
after(close);

const longNames = (count) =>
  Array.from({ length: count }, (_, seat) => `${"W".repeat(21)}-${10 + seat}`);

function faults() {
  const parts = [
    ...document.querySelectorAll(
      ".seat, .slot, .board > *, .result, .steps, .others, .awards, .paper > .scroll, .invitation, .legend, .sentence, .dock, .bar",
    ),
  ];
  const boxes = parts
    .filter((part) => part.offsetParent && !part.closest(".side") && !part.matches(".result .slot"))
    .map((part) => [part.className, part.getBoundingClientRect()]);
  const meet = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 3 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 3;
  const overlaps = boxes.flatMap(([name, box], place) =>
    boxes
      .slice(0, place)
      .filter(([, other]) => meet(box, other))
      .map(([other]) => `${name} on ${other}`),
  );
  return document.documentElement.scrollWidth > innerWidth
    ? [...overlaps, "it scrolls sideways"]
    : overlaps;
}

for (const [game, seats, rolls] of [
  ["lcr-wild", 2],
  ["lcr-wild", 20],
  ["lcr", 40],
  ["neighbor", 2],
  ["neighbor", 6],
  ["farkle", 12],
  ["blitz", 5, "real"],
  ["421", 10],
]) {
  test(`${game} with ${seats} long names fits every screen`, async () => {
    const opened = await table(
      server,
      game,
      { players: longNames(seats), first: 1 },
      { start: false, rolls, hints: true },
    );
    const page = await deviceAt(opened, "phone");
    const stages = [
      () => server.table(opened.code),
      () => server.api("POST", `tables/${opened.code}/rounds`, {}, opened.token),
    ];
    if (!rolls)
      stages.push(
        () =>
          fastForward(
            server,
            opened,
            (round) => round.moves > 12 && (round.next.choices || round.moves > 40),
          ),
        () => fastForward(server, opened),
      );
    for (const [stage, reach] of stages.entries()) {
      const reached = await reach();
      await until("the page catches up", async () => (await version(page)) >= reached.version);
      for (const size of [...Object.values(SIZES), { width: 1280, height: 720 }]) {
        await page.setViewportSize(size);
        await page.evaluate(
          () =>
            new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))),
        );
        await sleep(40);
        assert.deepEqual(await page.evaluate(faults), [], `stage ${stage} at ${size.width}`);
      }
    }
    await page.context().close();
  });
}

for (const [colorScheme, size] of [
  ["light", "phone"],
  ["dark", "tv"],
]) {
  test(`axe-core passes every page, ${colorScheme} on a ${size}`, async () => {
    const found = [];
    const audit = async (page, what) => {
      await page.evaluate(axe.source);
      const { violations } = await page.evaluate(() => window.axe.run());
      const serious = violations.filter(({ impact }) => ["serious", "critical"].includes(impact));
      found.push(...serious.map(({ id, nodes }) => `${what}: ${id} at ${nodes[0].target}`));
      if (await page.evaluate(() => document.documentElement.scrollWidth > innerWidth))
        found.push(`${what} scrolls sideways`);
    };
    const lobby = await table(server, "lcr", { players: longNames(3) }, { start: false });
    await server.api(
      "POST",
      `tables/${lobby.code}/past-games`,
      `game = lcr; players = ${longNames(2)}; CCC`,
      lobby.token,
    );
    const page = await deviceAt(lobby, size, { colorScheme });
    for (const panel of ["menu", "invite", "rules", "tally", "players", "game", "settings"]) {
      await page.evaluate(
        (name) =>
          Object.assign(document.querySelector("#open-menu").dataset, { panel: name }) &&
          document.querySelector("#open-menu").click(),
        panel,
      );
      await page.locator(`#panel-${panel}`).waitFor();
      await page
        .locator("#panel details")
        .evaluateAll((all) => all.forEach((details) => (details.open = true)));
      await audit(page, panel);
    }
    for (const url of [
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
      `/t/${lobby.code}?tv`,
    ]) {
      await visit(page, url);
      await audit(page, url);
    }
    for (const [game, settings] of [
      ["lcr-wild", {}],
      ["neighbor", { children: true }],
      ["blitz", { hints: true }],
      ["blitz", { rolls: "real" }],
      ["421", {}],
    ]) {
      const opened = await table(
        server,
        game,
        { players: longNames(3), first: 1 },
        { chip_value: 100, ...settings },
      );
      if (!settings.rolls)
        await fastForward(server, opened, (round) => round.next.choices || round.moves > 12);
      const seated = await deviceAt(opened, size, { colorScheme });
      await audit(seated, game);
      if (settings.rolls) continue;
      await fastForward(server, opened);
      for (const url of [`/t/${opened.code}`, `/t/${opened.code}/rounds/1`])
        await visit(seated, url).then(() => audit(seated, `${game} ${url}`));
      await seated.context().close();
    }
    assert.deepEqual(found, []);
  });
}
