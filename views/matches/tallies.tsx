// The table of what each player of a shared game has done.
import type { Child } from "hono/jsx";
import { HtmlTable } from "../parts/html-table.tsx";
import type { Html } from "../parts/html.ts";
import type { Swap } from "../play/screen.ts";

export type TalliesPlace = {
  /** Given for the end panel and the replay. Without it, this is the table of the match's own page. */
  resultsId?: string;
  swap?: Swap;
};

type Row = {
  readonly isOwn: boolean;
  readonly name: Child;
  readonly cells: Child;
  /** The attributes by which a program reads this seat. */
  readonly data: Record<string, number>;
};

/** A game's page has its `[data-seat]` elements beside the board, so the results repeat none. */
export function Tallies(
  { resultsId, swap, headings, rows }: TalliesPlace & {
    headings: string[];
    rows: readonly Row[];
  },
): Html {
  return (
    <div
      id={resultsId ?? "standings"}
      class={resultsId ? "tallies" : "ranking tallies"}
      hx-swap-oob={swap}
    >
      <HtmlTable headings={headings}>
        {rows.map(({ isOwn, name, cells, data }, seat) => (
          <tr
            class={isOwn ? "own" : undefined}
            {...!resultsId && { "data-seat": seat, ...data }}
          >
            <th scope="row">{name}</th>
            {cells}
          </tr>
        ))}
      </HtmlTable>
    </div>
  );
}
