// How many frames a roll drops on a TV with 14 seats, with Chromium's CPU slowed four times.
// Usage: node benches/frames.js

import { catchUp, names, party, sleep, table } from "../e2e/harness.js";

const SLOWDOWN = 4;
const ROLLS = 14;
/** The dice and the chips have landed by this time after a roll's start. */
const ROLL_MS = 1300;
const SCREENS = [
  { width: 1280, height: 720 },
  { width: 1920, height: 1080 },
];

const { server, deviceAt, close } = await party();

/** Counts the frames that were due in a `trace`, and those that it dropped. */
function countFrames(trace) {
  const dropped = new Map();
  for (const { name, ph, args } of trace.traceEvents) {
    const frame = args?.frame_reporter ?? args?.chrome_frame_reporter;
    if (name !== "PipelineReporter" || ph !== "b" || frame.state === "STATE_NO_UPDATE_DESIRED") {
      continue;
    }
    // A frame may be reported twice, and is shown if either report says so.
    const isDropped = frame.state === "STATE_DROPPED";
    dropped.set(frame.frame_sequence, isDropped && (dropped.get(frame.frame_sequence) ?? true));
  }
  return { all: dropped.size, dropped: [...dropped.values()].filter(Boolean).length };
}

async function measure(viewport) {
  const rules = { players: names(14), chips: 9 };
  const opened = await table(server, "lcr", rules, { chip_value: 100, odds: false });
  const options = { viewport, reducedMotion: "no-preference" };
  const page = await deviceAt({ code: opened.code }, "tv", options, "?tv");
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  await catchUp(page, await server.play(opened, "roll"));
  await sleep(ROLL_MS);

  const browser = page.context().browser();
  await browser.startTracing(page, { categories: ["disabled-by-default-devtools.timeline.frame"] });
  for (let roll = 0; roll < ROLLS; roll++) {
    await server.play(opened, "roll");
    await sleep(ROLL_MS + 400);
  }
  const { all, dropped } = countFrames(JSON.parse(await browser.stopTracing()));
  const share = ((100 * dropped) / all).toFixed(1);
  console.log(
    `${viewport.width}×${viewport.height}: ${dropped} of ${all} frames dropped, ${share}%`,
  );
  await page.context().close();
}

for (const viewport of SCREENS) {
  await measure(viewport);
}
await close();
