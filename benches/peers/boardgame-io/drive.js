// usage: node drive.js mem|file PERIOD_MS(0 = closed loop)
const { fork } = require("child_process"),
  { io } = require("socket.io-client"),
  fs = require("fs");
const [store, per] = [process.argv[2], +process.argv[3]],
  T = 100,
  WARM = 2000,
  RUN = 7000,
  sleep = (ms) => new Promise((r) => setTimeout(r, ms));
const dir = store === "file" ? fs.mkdtempSync(__dirname + "/db-") : "";
const srv = fork(__dirname + "/server.js", {
  env: { PATH: process.env.PATH, NODE_ENV: "production", DIR: dir },
});
const msg = () => new Promise((r) => srv.once("message", r)),
  stat = () => (srv.send(1), msg());
process.on("exit", () => srv.kill());
setTimeout(() => {
  console.log("timeout");
  process.exit(1);
}, 19000);
(async () => {
  const a = await msg();
  if (a.address !== "127.0.0.1") throw a;
  const U = `http://127.0.0.1:${a.port}`;
  const idle = await stat();
  const post = (p, b) =>
    fetch(U + p, {
      method: "POST",
      headers: { "content-type": "application/json" },
      body: JSON.stringify(b),
    }).then((r) => r.json());
  const lat = [];
  let on = false,
    bytes = 0;
  const tabs = [];
  const mk = async () => {
    const { matchID } = await post("/games/lcr/create", { numPlayers: 4 });
    const t = { c: [], id: 0, cur: "0", got: 0, busy: false };
    t.go = () => {
      if (t.busy) return;
      t.busy = true;
      const c = t.c[+t.cur];
      t.t0 = performance.now();
      c.s.emit(
        "update",
        {
          type: "MAKE_MOVE",
          payload: { type: "roll", args: [], playerID: t.cur, credentials: c.cr },
        },
        t.id,
        matchID,
        t.cur,
      );
    };
    const crs = [];
    for (let p = 0; p < 4; p++)
      crs.push(
        (await post(`/games/lcr/${matchID}/join`, { playerID: "" + p, playerName: "p" + p }))
          .playerCredentials,
      );
    for (let p = 0; p < 4; p++) {
      const cr = crs[p];
      const s = io(U + "/lcr", { transports: ["websocket"], forceNew: true, reconnection: false });
      t.c.push({ s, cr });
      s.on("update", (m, st, log) => {
        if (++t.got < 4) return;
        if (on) {
          lat.push(performance.now() - t.t0);
          if (!bytes) bytes = JSON.stringify(["update", m, st, log]).length;
        }
        t.got = 0;
        t.id = st._stateID;
        t.cur = st.ctx.currentPlayer;
        t.busy = false;
        if (!per) t.go();
      });
      await new Promise((r) => {
        s.once("sync", r);
        s.emit("sync", matchID, "" + p, cr, 4);
      });
    }
    tabs.push(t);
  };
  for (let i = 0; i < T; i += 10) await Promise.all(Array.from({ length: 10 }, mk));
  const conn = await stat();
  tabs.forEach((t, i) =>
    per
      ? setTimeout(
          () => {
            t.go();
            setInterval(t.go, per);
          },
          (per * i) / T,
        )
      : t.go(),
  );
  await sleep(WARM);
  const s0 = await stat(),
    d0 = process.cpuUsage(),
    w0 = performance.now();
  on = true;
  await sleep(RUN);
  const s1 = await stat();
  on = false;
  const w = (performance.now() - w0) / 1e3,
    d = process.cpuUsage(d0);
  lat.sort((x, y) => x - y);
  const q = (p) => +lat[Math.floor(p * lat.length)].toFixed(2),
    R = Math.round;
  console.log(
    JSON.stringify({
      store,
      per,
      moves: lat.length,
      perS: R(lat.length / w),
      perCpuS: R(lat.length / (s1.cpu - s0.cpu)),
      srvCpu: +((s1.cpu - s0.cpu) / w).toFixed(2),
      drvCpu: +((d.user + d.system) / 1e6 / w).toFixed(2),
      p50: q(0.5),
      p99: q(0.99),
      rssIdle: R(idle.rss),
      rssConn: R(conn.rss),
      rssEnd: R(s1.rss),
      peak: R(s1.peak),
      bytes,
      stuck: tabs.filter((t) => t.busy && performance.now() - t.t0 > 3000).length,
      load: require("os").loadavg()[0],
      pid: srv.pid,
    }),
  );
  process.exit();
})().catch((e) => {
  console.log(e);
  process.exit(1);
});
