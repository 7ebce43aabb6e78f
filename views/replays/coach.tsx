// Where the time went: the few things that cost most, and then all the parts.
import {
  type Cause,
  type Cost,
  findingsIn,
  isSpareClick,
  type TimeSplit,
} from "../../engine/replays/coach/time-split.ts";
import { LessonLink } from "../learn/lesson-form.tsx";
import { PuzzleForm } from "../learn/puzzles/form.tsx";
import { HtmlTable } from "../parts/html-table.tsx";
import type { Html } from "../parts/html.ts";
import type { Words } from "../words/en.ts";
import { stepQuery } from "./subject.ts";

type CoachProps = {
  w: Words;
  split: TimeSplit;
  heading: string;
  /** The replay's path, if the split is of one game. */
  path?: string;
  linksToPractice?: boolean;
};

export function Coach(
  { w, split, heading, path, linksToPractice = true }: CoachProps,
): Html | null {
  const totalMs = split.costs.reduce((sum, { costMs }) => sum + costMs, 0);
  if (totalMs === 0) return null;
  const findings = findingsIn(split);
  return (
    <section id="coach" aria-labelledby="coach-title">
      <h3 id="coach-title">{heading}</h3>
      {findings.length === 0 ? <p>{w.coach.nothing}</p> : (
        <ol>
          {findings.map((cost) => (
            <li data-finding={cost.cause}>
              <b>
                {w.coach.cost(
                  w.coach.causes[cost.cause],
                  w.units.margin(cost.costMs),
                )}
              </b>
              {w.space}
              {findingWords(w, cost, split.usualMs)}
              <div class="links">
                {path && (
                  // The step before, which is what the player was looking at.
                  <a
                    href={path + stepQuery(cost.worstMove - 1, false, "next")}
                    data-move={cost.worstMove - 1}
                  >
                    {w.coach.watch}
                  </a>
                )} {linksToPractice && <Practice w={w} cause={cost.cause} />}
              </div>
            </li>
          ))}
        </ol>
      )}
      <details>
        <summary>{w.coach.all}</summary>
        <HtmlTable headings={[w.coach.cause, w.ending.time, w.coach.share]}>
          {split.costs.map(({ cause, costMs }) => (
            <tr data-cause={cause} data-value={costMs}>
              <th scope="row">{w.coach.causes[cause]}</th>
              <td>{w.units.margin(costMs)}</td>
              <td>{w.format.percent(costMs / totalMs)}</td>
            </tr>
          ))}
        </HtmlTable>
        <p class="note">{w.coach.method}</p>
      </details>
    </section>
  );
}

function findingWords(
  w: Words,
  { cause, moves, waitedMs }: Cost,
  usualMs: number,
): string {
  if (cause === "ordinary") return "";
  if (isSpareClick(cause)) return w.coach.spare[cause](moves);
  const [average, usual] = [waitedMs / moves, usualMs].map(w.units.margin);
  return w.coach.slow(w.coach.when[cause], average, moves, usual);
}

function Practice({ w, cause }: { w: Words; cause: Cause }): Html {
  if (cause === "searching" || cause === "ordinary") {
    return <a href="/learn#graded">{w.coach.practiseSearching}</a>;
  }
  if (isSpareClick(cause)) return <LessonLink w={w} lesson="chord" />;
  if (cause === "guess") return <LessonLink w={w} lesson={cause} />;
  return (
    <PuzzleForm puzzle={cause}>
      <button type="submit">{w.coach.practiseIdea}</button>
    </PuzzleForm>
  );
}
