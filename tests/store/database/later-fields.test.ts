import { expect, test } from "vitest";
import { keys } from "../../../store/database/keys.ts";
import { loadLearning } from "../../../store/learn/learning.ts";
import { BOARD, newGame, start } from "../../routes/support.ts";
import { patientDatabase } from "../../support/database.ts";

/** Adds a field to each object in a value that has the field `beside`. */
function addField(value, beside) {
  if (typeof value !== "object" || value === null) return;
  for (const each of Object.values(value)) addField(each, beside);
  if (beside in value) value.later = true;
}

test.each([
  ["the verdict on a loss", "lost", "risk"],
  ["a puzzle's facts", "puzzle", "playerRating"],
  ["a player's puzzle progress", "learning", "bestRush"],
  ["their skill in one idea", "learning", "results"],
])(
  "an unknown field in %s is left to a later release",
  async (_, record, beside) => {
    const lost = await newGame({ board: BOARD });
    const { world, me, kv, stored } = lost;
    await lost.move("A1; B3");
    const puzzle = await start(world, me, { puzzle: "next" });
    const { player } = await stored.game(lost.id);
    const { id } = record === "lost" ? lost : puzzle;
    const key = record === "learning" ? keys.learning(player) : keys.game(id);
    const { value } = await kv.get(key);
    addField(value, beside);
    await kv.set(key, value);

    const reading = record === "learning"
      ? patientDatabase(kv).transact(0, (tx) => loadLearning(tx, player))
      : stored.game(id);
    await expect(reading).rejects.toMatchObject({ why: "newer" });
  },
);
