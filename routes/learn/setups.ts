// The boards that lessons and drills are started with.
import { drillFrom, drillIdOf } from "../../engine/learn/drills.ts";
import { dealLesson } from "../../engine/learn/positions.ts";
import type { Lesson } from "../../engine/rules/source.ts";
import { postBudget } from "../../engine/solver/budget.ts";
import type { Transaction } from "../../store/database/transaction.ts";
import { peekGames } from "../../store/games/games.ts";
import { loadLearning } from "../../store/learn/learning.ts";
import type { Ctx } from "../http/context.ts";
import { Refused } from "../http/refusals.ts";
import { inSlices } from "../http/slow-work.ts";
import { GAME_ID } from "../play/access.ts";
import type { Setup } from "../play/setup.ts";

export async function lessonSetup(c: Ctx, lesson: Lesson): Promise<Setup> {
  const { random } = c.get("services");
  const dealt = await inSlices(c, dealLesson(lesson, random, postBudget()));
  if (!dealt) throw new Refused(503, (w) => w.learn.notFound);
  return dealt;
}

/** With `again`, a drill that is no longer waiting is made anew from its lost game. */
export async function drillSetup(
  c: Ctx,
  tx: Transaction,
  { drill: id, again }: { drill: string; again?: boolean },
): Promise<Setup> {
  const { player } = c.get("caller");
  const { drills } = await loadLearning(tx, player);
  const [lost] = GAME_ID.test(id) ? await peekGames(tx, [id]) : [];
  const mayRemake = again && lost?.player === player;
  const drill = drills.find(({ options }) => drillIdOf(options) === id) ??
    (mayRemake ? drillFrom(lost.id, lost.game) : undefined);
  if (!drill) throw new Refused(404, (w) => w.learn.drills.gone);
  // A race may have been made from its game since.
  const race = lost?.game.options.secretUntil.race ??
    drill.options.secretUntil.race;
  const secretUntil = { ...drill.options.secretUntil, race };
  return { ...drill, options: { ...drill.options, secretUntil } };
}
