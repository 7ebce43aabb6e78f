// Caches the analysis of recently watched games, so that each step of a replay
// need not redo it. Access is still checked on every request.
import {
  analysisBytes,
  type GameAnalysis,
} from "../../engine/replays/analysis.ts";
import type { Work } from "../../engine/work.ts";
import { RecordCache } from "../../store/database/cache.ts";
import { type Ctx, perApp } from "../http/context.ts";
import { inSlices } from "../http/slow-work.ts";

const cacheOf = perApp(() => new RecordCache());

export async function cachedAnalysis(
  c: Ctx,
  name: string,
  version: number,
  prepare: () => Work<GameAnalysis> | Promise<Work<GameAnalysis>>,
): Promise<GameAnalysis> {
  const cache = cacheOf(c);
  const versionstamp = String(version);
  const find = (): GameAnalysis | undefined => {
    const cached = cache.get(name);
    return cached?.versionstamp === versionstamp
      ? cached.value as GameAnalysis
      : undefined;
  };
  const analysis = find() ??
    await inSlices(c, unlessFound(await prepare(), find));
  cache.set(name, {
    versionstamp,
    value: analysis,
    weight: analysisBytes(analysis),
  });
  return analysis;
}

/** When a class opens one replay together, the first to finish spares the others the rest. */
function* unlessFound(
  work: Work<GameAnalysis>,
  find: () => GameAnalysis | undefined,
): Work<GameAnalysis> {
  for (;;) {
    const found = find();
    if (found) return found;
    const step = work.next();
    if (step.done) return step.value;
    yield;
  }
}
