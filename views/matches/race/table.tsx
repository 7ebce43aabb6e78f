import type { RaceRow, RaceView } from "../../../engine/matches/standings.ts";
import { HtmlTable } from "../../parts/html-table.tsx";
import type { Html } from "../../parts/html.ts";
import type { Swap } from "../../play/screen.ts";
import type { Words } from "../../words/en.ts";
import { OwnMark } from "../own-mark.tsx";
import { seatName } from "../seat-name.ts";
import { ClosingTime } from "./closing.tsx";
import { hasGivenUp, racerResult } from "./speech.ts";

type TableProps = { w: Words; match: RaceView; swap?: Swap };

/** Everyone in a race: in its lobby who they are, and later how they stand. */
export function RaceTable({ w, match: race, swap }: TableProps): Html {
  const { rank, name } = w.leaderboard;
  const r = w.race;
  const hasStarted = race.isDealt && race.phase !== "countdown";
  const headings = [
    hasStarted ? rank : r.seat,
    name,
    ...hasStarted ? [w.stats.result, r.mines] : [],
    ...race.previous || race.next ? [w.stats.wins] : [],
  ];
  return (
    <div
      id="standings"
      class={hasStarted ? "ranking" : "ranking lobby"}
      hx-swap-oob={swap}
    >
      <ClosingTime w={w} race={race} />
      <HtmlTable headings={headings}>
        {race.rows.map((row) => (
          <tr
            data-rank={row.rank}
            data-progress={row.percent}
            data-computer={row.computer}
            class={row.isOwn ? "own" : undefined}
          >
            <td>{row.rank}</td>
            <th scope="row">
              {row.handle && <RemoveButton w={w} row={row} />}
              <bdi>{seatName(w, row)}</bdi> <OwnMark w={w} row={row} />{" "}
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

/** Its form is among the host's, outside the part that updates change. */
function RemoveButton({ w, row }: { w: Words; row: RaceRow }): Html {
  return (
    <button
      id={`remove-${row.handle}`}
      type="submit"
      form="remove"
      name="racer"
      value={row.handle}
      aria-label={w.race.removeWho(seatName(w, row))}
    >
      {w.race.remove}
    </button>
  );
}

function racerNote(w: Words, race: RaceView, row: RaceRow): string {
  const { notes } = w.race;
  if (!race.isDealt || race.phase === "countdown") {
    return row.isHost ? notes.host : "";
  }
  if (row.challenge) {
    return race.timeToBeatMs === undefined
      ? notes.uncleared
      : notes[row.challenge];
  }
  if (!row.hasBegun) return notes.notBegun;
  return hasGivenUp(row) ? notes.left : "";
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
      {row.watch && (
        <a
          href={`/games/${row.watch}`}
          aria-label={w.race.watchLive(seatName(w, row))}
        >
          {w.race.watch}
        </a>
      )}
    </td>
  );
}
