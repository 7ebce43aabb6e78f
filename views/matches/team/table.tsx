import type { TeamView } from "../../../engine/matches/team.ts";
import type { Html } from "../../parts/html.ts";
import type { Words } from "../../words/en.ts";
import { OwnMark } from "../own-mark.tsx";
import { SeatBadge } from "../seat-badge.tsx";
import { seatName } from "../seat-name.ts";
import { Tallies, type TalliesPlace } from "../tallies.tsx";

export function TeamTable(
  { w, match, ...place }: { w: Words; match: TeamView } & TalliesPlace,
): Html {
  const { opened, flags, mines } = w.team.columns;
  const rows = match.rows.map((row, seat) => ({
    isOwn: row.isOwn,
    name: (
      <>
        <SeatBadge row={row} seat={seat} /> <bdi>{seatName(w, row)}</bdi>{" "}
        <OwnMark w={w} row={row} />
        {row.hasLeft && <small>{w.team.left}</small>}
      </>
    ),
    cells: [row.opened, row.flags, row.mines]
      .map((count) => <td>{w.format.number(count)}</td>),
    data: { "data-opened": row.opened },
  }));
  const headings = [w.leaderboard.name, opened, flags, mines];
  return <Tallies {...place} headings={headings} rows={rows} />;
}
