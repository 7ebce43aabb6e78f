import { MATCH_KINDS } from "../../engine/matches/match.ts";
import { ColumnPage } from "../parts/column-page.tsx";
import type { Html } from "../parts/html.ts";
import type { Visitor } from "../parts/visitor.ts";
import { kindView } from "./kinds.ts";

/** One card for each kind of match that the computer can play. Each button starts one. */
export function ComputerPage({ visitor }: { visitor: Visitor }): Html {
  const { w } = visitor;
  return (
    <ColumnPage
      visitor={visitor}
      heading={w.match.computer.title}
      styles={["pages", "match"]}
      scripts={["echo"]}
    >
      {MATCH_KINDS.map((kind) =>
        kindView({ kind }).ComputerForm?.({ visitor })
      )}
    </ColumnPage>
  );
}
