import { badLink } from "../../browser/bad-link.ts";
import { launchChromium } from "../../browser/chromium.ts";
import { tabOf } from "../../browser/session.ts";
import { range, storedMoves } from "../../faults/playing.ts";
import { startKvConnect } from "../../support/kv-connect.ts";
import { startPostgres } from "../../support/postgres.ts";
import { CHROME, missing, POSTGRES, provide } from "../../support/programs.ts";
import { startServer } from "../../support/server.ts";
import { sleep } from "../../support/sleep.ts";
import { storedIn } from "../../support/stored.ts";
import { seatTeam } from "../../support/teams.ts";
import { median, ms, quantile, row } from "../report.ts";
import { connect, openStream, timedMs } from "./connection.ts";
import { loneCells, residentMb } from "./rig.ts";

const ROUND_TRIP_MS = 100;
const CLICKS = 30;
const PLAYERS = 12;
const MOVES = 60;
const WARM_UP_MOVES = 9;
const STREAMS = { all: 1000, aTeam: 4 };

export async function team({ path }) {
  for (const program of [CHROME, POSTGRES]) {
    if (!await provide(program)) throw new Error(missing(program));
  }
  const [postgres, remote] = [await startPostgres({}), startKvConnect()];
  const browser = await launchChromium();
  try {
    const places = {
      "a file": { env: { KV_PATH: path }, open: () => Deno.openKv(path) },
      "PostgreSQL": await postgres.newDatabase(),
      "KV Connect": remote,
    };
    for (const [name, place] of Object.entries(places)) {
      await withInstances(place, async (rig) => {
        const [here, there] = rig.servers;
        if (name === "a file") {
          await clickToPartner("one instance", 50, browser, rig, [here, here]);
        }
        await clickToPartner(`two instances on ${name}`, 150, browser, rig, [
          here,
          there,
        ]);
        await twelvePlayers(name, rig);
      });
    }
    await withInstances(remote, (rig) => manyStreams(rig, remote));
  } finally {
    await Promise.all([browser.close(), postgres.stop(), remote.stop()]);
  }
}

async function withInstances(place, measure) {
  const servers = [await startServer(place.env), await startServer(place.env)];
  const kv = await place.open();
  try {
    await measure({ servers, kv, stored: storedIn(kv) });
  } finally {
    await Promise.all([...servers.map((server) => server.stop()), kv.close()]);
  }
}

/** A team on Expert after its first click, with each player's cookie. */
async function newTeam({ servers: [server], stored }, size) {
  const players = range(size).map(() => server.player());
  const id = await seatTeam(players);
  await players[0].move(id, "P8");
  const { game } = await stored.game(id);
  return {
    id,
    cookies: players.map(({ cookies }) => `player=${cookies.get("player")}`),
    opens: loneCells(game),
    mines: (await stored.cells(id)).mines,
    version: game.version,
  };
}

/** Has the page note when it is clicked, and when a frame shows a cell opened, by the machine's clock. */
function watchCells() {
  const { timeOrigin } = performance;
  globalThis.times = { clicked: [], shown: [] };
  addEventListener(
    "click",
    (e) => times.clicked.push(timeOrigin + e.timeStamp),
    true,
  );
  const hidden = new Set(document.querySelectorAll("[data-state=hidden]"));
  new MutationObserver((changes) => {
    for (const { target } of changes) {
      if (!(target.dataset.state >= 0 && hidden.delete(target))) continue;
      requestAnimationFrame(() => {
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = () =>
          times.shown.push(timeOrigin + performance.now());
        port2.postMessage(0);
      });
    }
  }).observe(document.body, { subtree: true, attributeFilter: ["data-state"] });
}

async function clickToPartner(where, extraMs, browser, rig, servers) {
  const { id, cookies, opens } = await newTeam(rig, 2);
  const [ada, bo] = await Promise.all(servers.map(async (server, seat) => {
    const link = await badLink(server.url, {
      lagMs: () => ROUND_TRIP_MS / 2,
      passesStreams: true,
    });
    const page = await browser.newPage({
      viewport: { width: 1280, height: 900 },
    });
    const [name, value] = cookies[seat].split("=");
    await page.context().addCookies([{ name, value, url: link.url }]);
    await page.goto(`${link.url}/games/${id}`, { waitUntil: "load" });
    await page.waitForSelector("#A1[data-htmx-powered]");
    await page.evaluate(watchCells);
    return { ...tabOf(page, link.url), link };
  }));
  await sleep(1000);
  for (const [i, cell] of opens.slice(0, CLICKS).entries()) {
    const { x, y } = await ada.centre(cell);
    await ada.page.mouse.click(x, y);
    await bo.page.waitForFunction((n) => times.shown.length > n, i, {
      polling: 100,
    });
    // So that the clicks do not fall in step with a check of the file.
    await sleep(100 + i * 7 % 50);
  }
  const { clicked } = await ada.page.evaluate("times");
  const { shown } = await bo.page.evaluate("times");
  for (const { page, link } of [ada, bo]) await page.close().then(link.close);
  const timesMs = clicked.map((at, i) => shown[i] - at);
  row(
    `A click to the partner's screen, ${where}: median; 90th percentile`,
    `${ms(median(timesMs))}; ${ms(quantile(timesMs, 0.9))}`,
    `a round trip + ${extraMs} ms`,
    `${ROUND_TRIP_MS} ms, a round trip`,
    median(timesMs) <= ROUND_TRIP_MS + extraMs,
  );
}

/** Sends a move again after a 503, as the script does. */
function insist(link, id, fields) {
  return link.post(`/games/${id}/moves`, fields).catch((error) => {
    if (!error.message.startsWith("HTTP/1.1 503")) throw error;
    return insist(link, id, fields);
  });
}

/** Half of the players are on each instance, and each has a stream open. */
async function twelvePlayers(where, rig) {
  const { id, cookies, opens, mines, version } = await newTeam(rig, PLAYERS);
  const [latencies, sent] = [[], []];
  const from = performance.now() + 500;
  await Promise.all(cookies.map(async (cookie, n) => {
    const { url } = rig.servers[n % 2];
    const link = await connect(url, cookie);
    const stream = await openStream(
      url,
      cookie,
      `/games/${id}/events?seen=${version}`,
    );
    for (let move = 0; move < WARM_UP_MOVES + MOVES; move++) {
      const due = from + (move + n / PLAYERS) * 1000 / 3;
      await sleep(due - performance.now());
      const lateMs = Math.max(0, performance.now() - due);
      const command = move % 6 === 0 && opens.length > 0
        ? `open ${opens.pop()}`
        : `${move % 2 ? "flag" : "unmark"} ${mines[n + PLAYERS * (move % 7)]}`;
      sent.push(command);
      const fields = {
        command,
        key: `bench-${move + 1}`,
        earlier: "[]",
        seen: stream.version() || version,
      };
      const tookMs = await timedMs(() => insist(link, id, fields));
      if (move >= WARM_UP_MOVES) latencies.push(lateMs + tookMs);
    }
    link.close();
    stream.close();
  }));
  const kept = (await storedMoves(rig.kv, id)).slice(PLAYERS + 1);
  const isExact = String(kept.toSorted()) === String(sent.toSorted());
  const p99 = quantile(latencies, 0.99);
  row(
    `${PLAYERS} players at 3 moves a second, two instances on ${where}`,
    `median ${ms(median(latencies))}, p99 ${
      ms(p99)
    }; ${kept.length} of ${sent.length} stored`,
    "all stored once; p99 ≤ 100 ms",
    "",
    isExact && p99 <= 100,
  );
}

/** On KV Connect, whose server counts the calls. */
async function manyStreams(rig, { counts, openWatches }) {
  const [{ url, pid }] = rig.servers;
  const teams = [];
  while (teams.length < STREAMS.all / STREAMS.aTeam) {
    teams.push(await newTeam(rig, STREAMS.aTeam));
  }
  const streams = [];
  async function listen({ id, cookies, version }) {
    for (const cookie of cookies) {
      streams.push(
        await openStream(url, cookie, `/games/${id}/events?seen=${version}`),
      );
    }
  }
  const [first, ...others] = teams;
  const link = await connect(url, first.cookies[0]);
  /** The calls of ten moves, half a second apart, and of all else in that time. */
  async function calls(verb) {
    await sleep(2000);
    const before = counts.reads + counts.writes;
    for (const mine of first.mines.slice(0, 10)) {
      await link.post(`/games/${first.id}/moves`, {
        command: `${verb} ${mine}`,
      });
      await sleep(500);
    }
    return counts.reads + counts.writes - before;
  }
  await listen(first);
  const [few, beforeMb] = [await calls("flag"), residentMb(pid)];
  for (const each of others) await listen(each);
  const [many, moreMb] = [await calls("unmark"), residentMb(pid) - beforeMb];
  const open = streams.filter((stream) => stream.isOpen()).length;
  row(
    `${open} open streams: memory`,
    `${moreMb.toFixed(0)} MB more`,
    "≤ 100 MB more",
    `${beforeMb.toFixed(0)} MB`,
    moreMb <= 100 && open === STREAMS.all,
  );
  row(
    `${open} open streams: database calls in 5 s with ten moves`,
    `${many}, and ${openWatches()} open watches`,
    "no growth",
    `${few}, with ${STREAMS.aTeam} streams`,
    many <= few,
  );
  for (const each of [link, ...streams]) each.close();
}
