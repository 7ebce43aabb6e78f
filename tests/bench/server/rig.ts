import { readFileSync } from "node:fs";
import { cellName } from "../../../engine/board/grid.ts";
import { startServer } from "../../support/server.ts";
import { storedIn } from "../../support/stored.ts";

export const startBare = (env, file = "bare.ts") =>
  startServer(env, [
    Deno.execPath(),
    "run",
    "-A",
    `tests/bench/server/${file}`,
  ]);

/** Runs `measure` with the game and the bare server, each on a new KV file. */
export async function withServers(measure) {
  const folder = await Deno.makeTempDir();
  const path = `${folder}/game.sqlite`;
  const game = await startServer({ KV_PATH: path });
  const bare = await startBare({ KV_PATH: `${folder}/bare.sqlite` });
  const kv = await Deno.openKv(path);
  try {
    return await measure({ game, bare, kv, path, stored: storedIn(kv) });
  } finally {
    kv.close();
    await Promise.all([game.stop(), bare.stop()]);
    await Deno.remove(folder, { recursive: true });
  }
}

/** The hidden cells that open alone, without a flood; one is left, so no win. */
export function loneCells({ options, field, covers }) {
  return covers.flatMap((cover, cell) =>
    cover === "hidden" && !field.mined[cell] && field.numbers[cell] > 0
      ? cellName(options, cell)
      : []
  ).slice(1);
}

/**
 * A new player's Expert game after its first click, and its further posts:
 * opens and marks by turns, and only marks once the board is nearly clear.
 */
export async function expertPlayer({ game, stored }) {
  const player = game.player();
  const id = await player.start({ level: "expert" });
  await player.move(id, "P8");
  const opens = loneCells((await stored.game(id)).game);
  const { mines } = await stored.cells(id);
  let [posts, marks] = [0, 0];
  return {
    id,
    player,
    cookie: `player=${player.cookies.get("player")}`,
    posts: () => posts,
    next() {
      const verb = Math.floor(marks / mines.length) % 2 ? "unmark" : "flag";
      const command = posts % 2 === 0 && opens.length > 0
        ? `open ${opens.pop()}`
        : `${verb} ${mines[marks++ % mines.length]}`;
      posts++;
      return { command, key: `bench-${posts}`, earlier: "[]", seen: posts };
    },
  };
}

/** Resident memory in MB, now or at its peak, where the system tells it. */
export function residentMb(pid, which = "VmRSS") {
  if (Deno.build.os !== "linux") return NaN;
  return readFileSync(`/proc/${pid}/status`, "utf8").match(
    new RegExp(`${which}:\\s+(\\d+)`),
  )[1] / 1024;
}
