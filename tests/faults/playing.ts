import { cellName } from "../../engine/board/grid.ts";
import { loadGame } from "../../store/games/games.ts";
import { loadMoves } from "../../store/games/moves.ts";
import { patientDatabase } from "../support/database.ts";
import { sleep } from "../support/sleep.ts";
import { dump } from "./tapped-kv.ts";

/** The same browser, with its requests going to another instance. */
export function visiting(instance, player) {
  const twin = instance.player();
  for (const [name, value] of player.cookies) twin.cookies.set(name, value);
  return twin;
}

/** The moves that a game has stored, as commands, with the clock's readings. */
export function timedMoves(kv, id, now = Date.now()) {
  return patientDatabase(kv).transact(now, async (tx) => {
    const saved = await loadGame(tx, id);
    return (await loadMoves(tx, saved)).map(({ move, elapsedMs }) => [
      "cell" in move
        ? `${move.verb} ${cellName(saved.game.options, move.cell)}`
        : move.verb,
      elapsedMs,
    ]);
  });
}

export async function storedMoves(kv, id, now?) {
  return (await timedMoves(kv, id, now)).map(([command]) => command);
}

export async function records(kv, ...prefix) {
  return (await dump(kv, prefix)).map(({ value }) => value.data);
}

/** The stored rows for all time, of both sections: most tests win too fast for a hand. */
export async function storedRows(kv, ...table) {
  const fast = (await dump(kv, ["ranking", ...table])).filter(({ key }) =>
    key[2] === "all"
  );
  return [
    ...await records(kv, "row", ...table),
    ...fast.map(({ value }) => value.data),
  ];
}

/** Starts a game and opens its first cell, which lays the mines. */
export async function dealtGame(player, stored, fields) {
  const id = await player.start(fields);
  await player.move(id, "open E5");
  return { id, ...await stored.cells(id) };
}

export async function wonGame(player, stored, fields) {
  const { id, safe } = await dealtGame(player, stored, fields);
  for (let at = 0; at < safe.length; at += 200) {
    await player.move(id, safe.slice(at, at + 200).join(" "));
  }
  return id;
}

/** A different command for each `n` below 10,000, on a board of 100 × 100. */
export function nthFlag(n) {
  return `flag ${cellName({ width: 100, height: 100 }, n)}`;
}

export const HUGE = { level: "custom", width: 100, height: 100, mines: 10 };

/** Sends a post again for as long as the answer is 503, as the script does. */
export async function insist(send) {
  for (let tries = 0; tries < 20; tries++) {
    const reply = await send();
    if (reply.status !== 503) return reply;
    await sleep(100 * tries);
  }
  throw new Error("The database never came back.");
}

export function range(length) {
  return Array.from({ length }, (_, n) => n);
}
