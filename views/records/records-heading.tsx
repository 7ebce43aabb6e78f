import type { Html } from "../parts/html.ts";
import type { Words } from "../words/en.ts";

export const RECORD_STYLES = ["pages", "records"];

/** The heading of a player's own pages, each of which leads to the other. */
export function RecordsHeading(
  { w, current }: { w: Words; current: "stats" | "history" },
): Html {
  const titles = { stats: w.nav.stats, history: w.history.title };
  const other = current === "stats" ? "history" : "stats";
  return (
    <div class="heading">
      <h1>{titles[current]}</h1>
      <a class="button" href={`/${other}`}>{titles[other]}</a>
    </div>
  );
}
