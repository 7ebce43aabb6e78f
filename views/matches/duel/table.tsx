import type { ComputerRecord } from "../../../engine/matches/computer-record.ts";
import type { DuelView } from "../../../engine/matches/duel.ts";
import { COMPUTER_LEVELS } from "../../../engine/variants/duel/constants.ts";
import { HtmlTable } from "../../parts/html-table.tsx";
import type { Html } from "../../parts/html.ts";
import type { Swap } from "../../play/screen.ts";
import type { Words } from "../../words/en.ts";
import { COMPUTER_PATH } from "../paths.ts";
import { seatName } from "../seat-name.ts";

type TableProps = { w: Words; match: DuelView; swap?: Swap };

/** For the match's own page. */
export function DuelTable({ swap, ...props }: TableProps): Html {
  return (
    <div id="standings" class="ranking tallies" hx-swap-oob={swap}>
      <Scores {...props} namesSeats />
    </div>
  );
}

/** For the end panel and the replay. */
export function DuelResults(props: TableProps): Html {
  return (
    <div id="duel-results" class="tallies">
      <Scores {...props} />
    </div>
  );
}

/** A page has one `[data-seat]` for each player, so only one table `namesSeats`. */
function Scores(
  { w, match, namesSeats }: TableProps & { namesSeats?: true },
): Html {
  return (
    <HtmlTable
      headings={[w.leaderboard.name, w.duel.minesFound, w.duel.duelsWon]}
    >
      {match.rows.map((row, seat) => (
        <tr
          class={row.isOwn ? "own" : undefined}
          data-seat={namesSeats && seat}
          data-found={namesSeats && row.found}
        >
          <th scope="row">
            <i
              class="owner"
              data-owner={seat}
              data-colour={seat}
              aria-hidden="true"
            >
            </i>{" "}
            <bdi>{seatName(w, row)}</bdi>{" "}
            {row.hasWon && <mark>{w.duel.winner}</mark>}
          </th>
          <td>{w.format.number(row.found)}</td>
          <td data-wins={row.wins}>{w.format.number(row.wins)}</td>
        </tr>
      ))}
    </HtmlTable>
  );
}

/** For Statistics. */
export function ComputerRecordCard(
  { w, record }: { w: Words; record: ComputerRecord },
): Html | null {
  if (Object.keys(record).length === 0) return null;
  const { results } = w.history;
  return (
    <section id="duels" class="card">
      <h2>{w.duel.againstComputer}</h2>
      <HtmlTable headings={[w.settings.level, results.won, results.lost]}>
        {COMPUTER_LEVELS.map((level) => (
          <tr data-opponent={level}>
            <th scope="row">{w.duel.levels[level]}</th>
            {(["won", "lost"] as const).map((result) => (
              <td
                data-figure={result}
                data-value={record[level]?.[result] ?? 0}
              >
                {w.format.number(record[level]?.[result] ?? 0)}
              </td>
            ))}
          </tr>
        ))}
      </HtmlTable>
      <a href={COMPUTER_PATH}>{w.match.computer.title}</a>
    </section>
  );
}
