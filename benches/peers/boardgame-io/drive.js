// Plays Left Center Right at many boardgame.io tables, and prints the figures as one line of JSON.
// Usage: node drive.js mem|file PERIOD_MS
// Each table moves once in each period. With a period of 0, it moves as soon as its last move has
// reached every player.

const { fork } = require("node:child_process");
const { once } = require("node:events");
const { mkdtempSync } = require("node:fs");
const { loadavg } = require("node:os");
const { setTimeout: sleep } = require("node:timers/promises");
const { io } = require("socket.io-client");

const TABLES = 100;
const TABLES_OPENED_AT_ONCE = 10;
const PLAYERS = 4;
const WARM_UP_MS = 2000;
const MEASURE_MS = 7000;
const TIMEOUT_MS = 19_000;
/** A table whose move has taken this long counts as stuck. */
const STUCK_MS = 3000;

const store = process.argv[2];
const period = Number(process.argv[3]);

/** What the tables have measured. */
const samples = { isRecording: false, latencies: [], updateBytes: 0 };

const databaseFolder = store === "file" ? mkdtempSync(`${__dirname}/db-`) : "";
const server = fork(`${__dirname}/server.js`, {
  env: { PATH: process.env.PATH, NODE_ENV: "production", DIR: databaseFolder },
});

async function serverMessage() {
  const [message] = await once(server, "message");
  return message;
}

function serverUsage() {
  server.send("usage");
  return serverMessage();
}

async function post(url, body) {
  const headers = { "content-type": "application/json" };
  const response = await fetch(url, { method: "POST", headers, body: JSON.stringify(body) });
  return response.json();
}

/** One match, with a socket for each of its players. */
class Table {
  players = [];
  stateId = 0;
  currentPlayer = "0";
  isMoving = false;
  moveStartedAt = 0;
  /** The number of players who have received the move that is being made. */
  updatesReceived = 0;

  async open(origin) {
    const { matchID } = await post(`${origin}/games/lcr/create`, { numPlayers: PLAYERS });
    this.matchId = matchID;
    for (let seat = 0; seat < PLAYERS; seat++) {
      const body = { playerID: String(seat), playerName: `p${seat}` };
      const joined = await post(`${origin}/games/lcr/${matchID}/join`, body);
      this.players.push({ id: String(seat), credentials: joined.playerCredentials });
    }
    for (const player of this.players) {
      await this.connect(origin, player);
    }
    return this;
  }

  connect(origin, player) {
    const options = { transports: ["websocket"], forceNew: true, reconnection: false };
    player.socket = io(`${origin}/lcr`, options);
    player.socket.on("update", (matchId, state, log) => this.receive(matchId, state, log));
    return new Promise((resolve) => {
      player.socket.once("sync", resolve);
      player.socket.emit("sync", this.matchId, player.id, player.credentials, PLAYERS);
    });
  }

  move() {
    if (this.isMoving) {
      return;
    }
    this.isMoving = true;
    this.moveStartedAt = performance.now();
    const { id, credentials, socket } = this.players[Number(this.currentPlayer)];
    const payload = { type: "roll", args: [], playerID: id, credentials };
    socket.emit("update", { type: "MAKE_MOVE", payload }, this.stateId, this.matchId, id);
  }

  receive(matchId, state, log) {
    this.updatesReceived += 1;
    if (this.updatesReceived < PLAYERS) {
      return;
    }
    if (samples.isRecording) {
      samples.latencies.push(performance.now() - this.moveStartedAt);
      samples.updateBytes ||= JSON.stringify(["update", matchId, state, log]).length;
    }
    this.updatesReceived = 0;
    this.stateId = state._stateID;
    this.currentPlayer = state.ctx.currentPlayer;
    this.isMoving = false;
    if (!period) {
      this.move();
    }
  }

  isStuck() {
    return this.isMoving && performance.now() - this.moveStartedAt > STUCK_MS;
  }
}

async function openTables(origin) {
  const tables = [];
  while (tables.length < TABLES) {
    const opening = Array.from({ length: TABLES_OPENED_AT_ONCE }, () => new Table().open(origin));
    tables.push(...(await Promise.all(opening)));
  }
  return tables;
}

function startPlaying(tables) {
  for (const [index, table] of tables.entries()) {
    if (!period) {
      table.move();
      continue;
    }
    // The tables' moves are spread evenly over the period.
    const offset = (period * index) / TABLES;
    setTimeout(() => {
      table.move();
      setInterval(() => table.move(), period);
    }, offset);
  }
}

function toHundredths(number) {
  return Number(number.toFixed(2));
}

async function main() {
  const { address, port } = await serverMessage();
  if (address !== "127.0.0.1") {
    throw new Error(`the server listens on ${address}`);
  }
  const idle = await serverUsage();
  const tables = await openTables(`http://127.0.0.1:${port}`);
  const connected = await serverUsage();
  startPlaying(tables);
  await sleep(WARM_UP_MS);

  const before = await serverUsage();
  const driverBefore = process.cpuUsage();
  const start = performance.now();
  samples.isRecording = true;
  await sleep(MEASURE_MS);
  const after = await serverUsage();
  samples.isRecording = false;
  const seconds = (performance.now() - start) / 1e3;
  const driver = process.cpuUsage(driverBefore);

  const serverSeconds = after.cpuSeconds - before.cpuSeconds;
  const driverSeconds = (driver.user + driver.system) / 1e6;
  const latencies = samples.latencies.sort((a, b) => a - b);
  const moves = latencies.length;
  const figures = {
    store,
    per: period,
    moves,
    perS: Math.round(moves / seconds),
    perCpuS: Math.round(moves / serverSeconds),
    srvCpu: toHundredths(serverSeconds / seconds),
    drvCpu: toHundredths(driverSeconds / seconds),
    p50: toHundredths(latencies[Math.floor(0.5 * moves)]),
    p99: toHundredths(latencies[Math.floor(0.99 * moves)]),
    rssIdle: Math.round(idle.megabytes),
    rssConn: Math.round(connected.megabytes),
    rssEnd: Math.round(after.megabytes),
    peak: Math.round(after.peakMegabytes),
    bytes: samples.updateBytes,
    stuck: tables.filter((table) => table.isStuck()).length,
    load: loadavg()[0],
    pid: server.pid,
  };
  console.log(JSON.stringify(figures));
}

process.on("exit", () => server.kill());

setTimeout(() => {
  console.log("timeout");
  process.exit(1);
}, TIMEOUT_MS);

main().then(
  () => process.exit(),
  (error) => {
    console.log(error);
    process.exit(1);
  },
);
