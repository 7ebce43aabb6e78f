// Keeps what was worked out about the games last watched, so that no step
// has to go through its game again. Who may watch is still asked each time.
import { type Study, weightOf } from "../../engine/analysis/study.ts";
import { Recent } from "../../store/kv/recent.ts";
import type { Ctx, Services } from "../http/context.ts";

const KEPT = new WeakMap<Services, Recent>();

export async function studied(
  c: Ctx,
  name: string,
  version: number,
  work: () => Promise<Study>,
): Promise<Study> {
  const recent = KEPT.get(c.get("services")) ?? new Recent();
  KEPT.set(c.get("services"), recent);
  const versionstamp = String(version);
  const kept = recent.get(name);
  const study = kept?.versionstamp === versionstamp
    ? kept.value as Study
    : await work();
  recent.keep(name, { versionstamp, value: study, weight: weightOf(study) });
  return study;
}
