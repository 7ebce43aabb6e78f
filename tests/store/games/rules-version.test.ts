import { expect, test } from "vitest";
import {
  EXPEDITION,
  expeditionRules,
} from "../../../engine/variants/expedition.ts";
import { variantAt } from "../../../engine/variants/variants.ts";
import { writeGame } from "../../../store/games/games.ts";
import { newGame } from "../../routes/support.ts";
import { patientDatabase } from "../../support/database.ts";

test("a game's record names its rules, and an unknown version is left to a later release", async () => {
  const { kv, clock, stored, id, page } = await newGame({
    mode: "expedition",
    name: "Ada",
  });
  const saved = await stored.game(id);
  expect(saved.game.options.variant).toBe(variantAt("expedition", 1));

  const options = {
    ...saved.game.options,
    variant: expeditionRules(99, EXPEDITION),
  };
  await patientDatabase(kv).transact(
    clock.now,
    (tx) =>
      Promise.resolve(
        writeGame(tx, { ...saved, game: { ...saved.game, options } }, saved),
      ),
  );
  await expect(stored.game(id)).rejects.toMatchObject({ why: "newer" });
  expect((await page()).status).toBe(503);
});

// These are the numbers that stored games were played by. To retune, add a version.
test("version 1 of Expedition never changes", () => {
  expect(variantAt("expedition", 1).terms).toEqual({
    side: 12,
    firstMines: 15,
    moreMines: 3,
    mostMines: 100,
    startMs: 100_000,
    startDetectors: 1,
    itemCycle: 3,
    clearMs: 20_000,
    rewardMs: 45_000,
    rewardDetectors: 2,
    mostSuits: 2,
    mostDetectors: 4,
    cleanFactor: 3,
    bonusFactor: 2,
  });
});
