import type { TeamView } from "../../../engine/matches/team.ts";
import { HtmlTable } from "../../parts/html-table.tsx";
import type { Html } from "../../parts/html.ts";
import type { Swap } from "../../play/screen.ts";
import type { Words } from "../../words/en.ts";
import { OwnMark } from "../own-mark.tsx";
import { SeatBadge } from "../seat-badge.tsx";
import { seatName } from "../seat-name.ts";

type TableProps = { w: Words; match: TeamView; swap?: Swap };

/** For the match's own page. */
export function TeamTable({ swap, ...props }: TableProps): Html {
  return (
    <div id="standings" class="ranking tallies" hx-swap-oob={swap}>
      <Tallies {...props} namesSeats />
    </div>
  );
}

/** For the end panel and the replay. */
export function TeamResults(props: TableProps): Html {
  return (
    <div id="team-results" class="tallies">
      <Tallies {...props} />
    </div>
  );
}

/** What each player did. A page has one `[data-seat]` for each, so only one table `namesSeats`. */
function Tallies(
  { w, match, namesSeats }: TableProps & { namesSeats?: true },
): Html {
  const { opened, flags, mines } = w.team.columns;
  return (
    <HtmlTable headings={[w.leaderboard.name, opened, flags, mines]}>
      {match.rows.map((row, seat) => (
        <tr
          class={row.isOwn ? "own" : undefined}
          data-seat={namesSeats && seat}
          data-opened={namesSeats && row.opened}
        >
          <th scope="row">
            <SeatBadge row={row} seat={seat} /> <bdi>{seatName(w, row)}</bdi>
            {" "}
            <OwnMark w={w} row={row} />
            {row.hasLeft && <small>{w.team.left}</small>}
          </th>
          {[row.opened, row.flags, row.mines].map((count) => (
            <td>{w.format.number(count)}</td>
          ))}
        </tr>
      ))}
    </HtmlTable>
  );
}
