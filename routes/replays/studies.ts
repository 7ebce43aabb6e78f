// Caches the analysis of recently watched games, so that each step of a replay
// need not redo it. Access is still checked on every request.
import { type Study, weightOf } from "../../engine/replays/study.ts";
import type { Work } from "../../engine/work.ts";
import { Recent } from "../../store/database/recent.ts";
import type { Ctx, Services } from "../http/context.ts";
import { inSlices } from "../http/slow-work.ts";

const KEPT = new WeakMap<Services, Recent>();

export async function studied(
  c: Ctx,
  name: string,
  version: number,
  prepare: () => Work<Study> | Promise<Work<Study>>,
): Promise<Study> {
  const recent = KEPT.get(c.get("services")) ?? new Recent();
  KEPT.set(c.get("services"), recent);
  const versionstamp = String(version);
  const find = (): Study | undefined => {
    const kept = recent.get(name);
    return kept?.versionstamp === versionstamp
      ? kept.value as Study
      : undefined;
  };
  const study = find() ?? await inSlices(c, unlessFound(await prepare(), find));
  recent.keep(name, { versionstamp, value: study, weight: weightOf(study) });
  return study;
}

/** When a class opens one replay together, the first to finish spares the others the rest. */
function* unlessFound(
  work: Work<Study>,
  find: () => Study | undefined,
): Work<Study> {
  for (;;) {
    const found = find();
    if (found) return found;
    const step = work.next();
    if (step.done) return step.value;
    yield;
  }
}
