// A player's lessons, drills and puzzles, in one record of bounded size.
import { z } from "zod";
import {
  type Learning,
  LEARNING_LIFE_DAYS,
  learningChange,
  mergedLearning,
  NO_LEARNING,
} from "../../engine/learn/learning.ts";
import { NO_PROGRESS } from "../../engine/learn/puzzles/progress.ts";
import { DAY_MS } from "../../engine/rules/days.ts";
import { LESSON_NAMES } from "../../engine/rules/source.ts";
import type { Transition } from "../../engine/rules/transitions.ts";
import { IDEAS } from "../../engine/solver/proof.ts";
import type { PlayerData } from "../accounts/player-data.ts";
import { deleteKeys } from "../database/batches.ts";
import { keys } from "../database/keys.ts";
import {
  bytes,
  type Codec,
  count,
  mapDense,
  ms,
  positional,
  skipIfUnreadable,
} from "../database/record.ts";
import type { Transaction } from "../database/transaction.ts";
import { packCells, unpackField } from "../games/cells.ts";
import type { SavedGame } from "../games/game-record.ts";
import { packOptions, unpackOptions } from "../games/options.ts";
import { puzzleProgress } from "./puzzles.ts";

const drillFields = positional({
  options: z.unknown(),
  mines: bytes,
  missed: z.enum(IDEAS),
  lostAt: ms,
});

const learningFields = positional({
  cleared: z.partialRecord(z.enum(LESSON_NAMES), count),
  missed: z.partialRecord(z.enum(IDEAS), count),
  drills: z.array(z.unknown()),
  puzzles: puzzleProgress.optional(),
});

const learningCodec: Codec<Learning> = {
  format: 1,
  encode: (learning) =>
    learningFields.toList({
      ...learning,
      drills: mapDense(learning.drills, (drill) =>
        drillFields.toList({
          ...drill,
          options: packOptions(drill.options),
          mines: packCells(drill.layout, drill.layout.mines),
        })),
    }),
  decode(data) {
    const learning = learningFields.fromList(data);
    const drills = learning.drills.map((list) => {
      const { mines, ...drill } = drillFields.fromList(list);
      const options = unpackOptions(drill.options);
      return { ...drill, options, layout: unpackField(options, mines).layout };
    });
    return { ...learning, drills, puzzles: learning.puzzles ?? NO_PROGRESS };
  },
};

export async function loadLearning(
  tx: Transaction,
  player: string,
): Promise<Learning> {
  return await tx.get(keys.learning(player), learningCodec) ?? NO_LEARNING;
}

function writeLearning(tx: Transaction, player: string, value: Learning): void {
  const expiresAt = tx.now + LEARNING_LIFE_DAYS * DAY_MS;
  tx.set(keys.learning(player), learningCodec, value, expiresAt);
}

/** Notes a cleared lesson, a needless loss, a solved drill or a puzzle. */
export async function recordForLearning(
  tx: Transaction,
  saved: SavedGame,
  transition: Transition,
): Promise<SavedGame> {
  const change = learningChange(saved.id, saved.game, transition);
  // An unreadable record is left as it is, and must not stop the game.
  const learning = change &&
    await loadLearning(tx, saved.player).catch(skipIfUnreadable);
  if (learning) writeLearning(tx, saved.player, change(learning));
  return saved;
}

export async function mergeLearning(
  tx: Transaction,
  from: string,
  into: string,
): Promise<void> {
  const theirs = await tx.get(keys.learning(from), learningCodec);
  tx.delete(keys.learning(from));
  if (!theirs) return;
  writeLearning(tx, into, mergedLearning(await loadLearning(tx, into), theirs));
}

export const learningData: PlayerData = {
  erase: (transact, player) => deleteKeys(transact, [keys.learning(player)]),
  merge: (transact, from, into) =>
    transact((tx) => mergeLearning(tx, from, into)),
};
