import { hasFinished } from "../../../engine/matches/race.ts";
import type { RaceRow, RaceView } from "../../../engine/matches/standings.ts";
import { HtmlTable } from "../../parts/html-table.tsx";
import type { Html } from "../../parts/html.ts";
import type { Swap } from "../../play/screen.ts";
import type { Words } from "../../words/en.ts";
import { seatName } from "../seat-name.ts";
import { racerResult } from "./speech.ts";

type TableProps = { w: Words; match: RaceView; swap?: Swap };

/** Everyone in a race: in its lobby who they are, and later how they stand. */
export function RaceTable({ w, match: race, swap }: TableProps): Html {
  const { rank, name } = w.leaderboard;
  const r = w.race;
  const hasStarted = race.phase === "running" || race.phase === "ended";
  const headings = [
    hasStarted ? rank : r.seat,
    name,
    ...hasStarted ? [w.stats.result, r.mines] : [],
    ...race.previous || race.next ? [w.stats.wins] : [],
  ];
  return (
    <div id="standings" class="ranking" hx-swap-oob={swap}>
      <HtmlTable headings={headings}>
        {race.rows.map((row) => (
          <tr
            data-rank={row.rank}
            data-progress={row.percent}
            class={row.isOwn ? "own" : undefined}
          >
            <td>{row.rank}</td>
            <th scope="row">
              <bdi>{seatName(w, row)}</bdi>{" "}
              {row.isOwn && <mark>{w.leaderboard.you}</mark>}{" "}
              <small>{racerNote(w, race, row)}</small>
            </th>
            {hasStarted && <Result w={w} row={row} />}
            {hasStarted && <td>{row.mines}</td>}
            {(race.previous || race.next) && <td>{row.wins}</td>}
          </tr>
        ))}
      </HtmlTable>
    </div>
  );
}

function racerNote(w: Words, { phase }: RaceView, row: RaceRow): string {
  const { notes } = w.race;
  if (phase === "lobby" || phase === "countdown") {
    return row.isHost ? notes.host : "";
  }
  if (row.challenge) return notes[row.challenge];
  if (!row.hasBegun) return notes.notBegun;
  return row.finish && !hasFinished(row) ? notes.left : "";
}

function Result({ w, row }: { w: Words; row: RaceRow }): Html {
  return (
    <td>
      <b>{racerResult(w, row)}</b> {row.replay && (
        <a
          href={`/games/${row.replay}/replay`}
          aria-label={w.leaderboard.watch(seatName(w, row))}
        >
          {w.ending.replay}
        </a>
      )}
    </td>
  );
}
