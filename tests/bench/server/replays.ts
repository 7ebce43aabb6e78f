import { LEVELS } from "../../../engine/rules/levels.ts";
import { badLink } from "../../browser/bad-link.ts";
import { launchChromium } from "../../browser/chromium.ts";
import { evf, rawvf } from "../../engine/formats/recordings.ts";
import { upload } from "../../routes/replays/upload.ts";
import { longRecording } from "../../support/long-recording.ts";
import { CHROME, missing, provide } from "../../support/programs.ts";
import { median, ms, row } from "../report.ts";
import { connect, timedMs } from "./connection.ts";
import { expertPlayer } from "./rig.ts";

export async function replays(rig) {
  await trueSpeed(rig);
  await stepping(rig);
  await waits(rig);
}

const bring = async (player, file) =>
  (await player.post("/replays", upload(file))).location;

async function trueSpeed({ game }) {
  if (!await provide(CHROME)) throw new Error(missing(CHROME));
  const path = await bring(game.player(), longRecording(LEVELS.expert, 100));
  const link = await badLink(game.url, { lagMs: () => 75 });
  const browser = await launchChromium();
  try {
    const page = await browser.newPage();
    await page.goto(link.url + path);
    let requests = 0;
    page.on("request", () => requests++);
    // How long after the first move's, by the game's clock, each move is shown.
    const lateMs = await page.evaluate(() =>
      new Promise((done) => {
        const byId = (id) => document.getElementById(id);
        const timesMs = byId("scrub").dataset.times.split(",");
        const offsets = [];
        new MutationObserver(() => {
          const move = Number(byId("step-link").value.split("=")[1]);
          offsets.push(performance.now() - timesMs[move]);
          if (move === timesMs.length - 1) {
            done(offsets.map((each) => each - offsets[0]));
          }
        }).observe(byId("step-link"), { attributes: true });
        byId("run").click();
      })
    );
    const worstMs = Math.max(...lateMs.map(Math.abs));
    row(
      "An Expert replay over a 150 ms link",
      `${requests} requests; ${lateMs.length} moves shown, the worst ${
        ms(worstMs)
      } off`,
      "≤ 20 requests",
      "",
      requests <= 20,
    );
  } finally {
    await browser.close();
    link.close();
  }
}

async function stepping({ game }) {
  const times = [];
  for (const moves of [400, 40_000]) {
    const player = game.player();
    const id = await player.start({ board: ["*.", ".."] });
    for (let made = 0; made < moves; made += 200) {
      await player.move(id, "f A1; u A1;".repeat(100));
    }
    await player.move(id, "end");
    const link = await connect(game.url, "");
    const samples = [];
    for (let move = moves - 200; move < moves; move++) {
      const path = `/games/${id}/replay?move=${move}&seen=${move - 1}`;
      samples.push(await timedMs(() => link.get(path)));
    }
    link.close();
    times.push(median(samples));
  }
  row(
    "A step near the end of 40,000 moves",
    ms(times[1]),
    "as in a short game",
    `${ms(times[0])} of 400`,
    times[1] < 2 * times[0],
  );
}

async function waits(rig) {
  const player = rig.game.player();
  const largest = { width: 100, height: 100, mines: 2000 };
  const id = await player.start({ level: "custom", ...largest });
  await player.move(id, "J10");
  const path = await bring(player, longRecording(largest, 200));
  const wandering = (count) => ({
    events: "0 mv A1;".repeat(count) + "0 rc A1",
  });
  const files = [rawvf(wandering(120_000)), evf(3, wandering(260_000))];

  const other = await expertPlayer(rig);
  const probe = await connect(rig.game.url, other.cookie);
  const poll = () => timedMs(() => probe.get(`/games/${other.id}/clock`));
  for (let i = 0; i < 200; i++) await poll();
  const link = await connect(
    rig.game.url,
    `player=${player.cookies.get("player")}`,
  );

  const jobs = {
    "the figures of 100 × 100": () =>
      link.post(`/games/${id}/moves`, { command: "end" }),
    "the review and frames of a won 100 × 100": () =>
      link.get(`${path}/frames`),
    "two uploads of 2 MB": async () => {
      for (const file of files) await bring(player, file);
    },
  };
  for (const [name, job] of Object.entries(jobs)) {
    let [isBusy, longestMs] = [true, 0];
    const polling = (async () => {
      while (isBusy) longestMs = Math.max(longestMs, await poll());
    })();
    const tookMs = await timedMs(job);
    isBusy = false;
    await polling;
    row(
      `Another player's longest wait during ${name}`,
      `${ms(longestMs)}, of ${ms(tookMs)}`,
      "≤ 50 ms",
      "",
      longestMs <= 50,
    );
  }
  link.close();
  probe.close();
}
