import type { ComputerRecord } from "../../../engine/matches/computer-record.ts";
import type { DuelView } from "../../../engine/matches/duel.ts";
import { COMPUTER_LEVELS } from "../../../engine/variants/duel/constants.ts";
import { HtmlTable } from "../../parts/html-table.tsx";
import type { Html } from "../../parts/html.ts";
import type { Words } from "../../words/en.ts";
import { COMPUTER_PATH } from "../paths.ts";
import { seatName } from "../seat-name.ts";
import { Tallies, type TalliesPlace } from "../tallies.tsx";
import { OwnerMark } from "./owner-mark.tsx";

export function DuelTable(
  { w, match, ...place }: { w: Words; match: DuelView } & TalliesPlace,
): Html {
  const rows = match.rows.map((row, seat) => ({
    isOwn: row.isOwn,
    name: (
      <>
        <OwnerMark seat={seat} /> <bdi>{seatName(w, row)}</bdi>{" "}
        {row.hasWon && <mark>{w.duel.winner}</mark>}
      </>
    ),
    cells: [
      <td>{w.format.number(row.found)}</td>,
      <td data-wins={row.wins}>{w.format.number(row.wins)}</td>,
    ],
    data: { "data-found": row.found },
  }));
  const headings = [w.leaderboard.name, w.duel.minesFound, w.duel.duelsWon];
  return <Tallies {...place} headings={headings} rows={rows} />;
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
