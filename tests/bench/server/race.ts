import { startServer } from "../../support/server.ts";
import { sleep } from "../../support/sleep.ts";
import { ms, quantile, row } from "../report.ts";
import { connect, timedMs } from "./connection.ts";
import { loneCells } from "./rig.ts";

const RACERS = 30;
/** Fewer than an Expert board has lone cells, so every move changes the standings. */
const MOVES = 120;

/** Each racer's moves go to two instances by turns, so neither can trust its memory. */
export async function race({ game, path, stored }) {
  const second = await startServer({ KV_PATH: path });
  const racers = Array.from({ length: RACERS }, () => game.player());
  const made = await racers[0].post("/races", {
    name: "Host",
    level: "expert",
  });
  await Promise.all(
    racers.map((each, n) =>
      each.post(`${made.location}/join`, { name: `Racer ${n}` })
    ),
  );
  await racers[0].post(`${made.location}/start`);
  await sleep(5000);
  const ids = await Promise.all(
    racers.map(async (each) =>
      (await each.get(made.location)).location.split("/").at(-1)
    ),
  );
  const cells = loneCells((await stored.game(ids[0])).game);

  const latencies = [];
  const from = performance.now() + 500;
  await Promise.all(racers.map(async ({ cookies }, n) => {
    const links = await Promise.all(
      [game, second].map(({ url }) =>
        connect(url, `player=${cookies.get("player")}`)
      ),
    );
    for (let move = 0; move < MOVES; move++) {
      const due = from + (move + n / RACERS) * 1000 / 3;
      await sleep(due - performance.now());
      const lateMs = Math.max(0, performance.now() - due);
      const fields = {
        command: cells[move],
        key: `bench-${move}`,
        seen: move + 1,
      };
      const post = () => links[move % 2].post(`/games/${ids[n]}/moves`, fields);
      latencies.push(lateMs + await timedMs(post));
    }
    for (const link of links) link.close();
  }));
  await second.stop();

  let kept = 0;
  for (const id of ids) kept += (await stored.game(id)).game.moves - 1;
  row(
    `${RACERS} racers at 3 moves a second, on two instances`,
    `p99 ${ms(quantile(latencies, 0.99))}; ${kept} of ${
      RACERS * MOVES
    } moves stored`,
    "nothing lost",
    "",
    kept === RACERS * MOVES,
  );
}
