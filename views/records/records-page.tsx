import type { Child } from "hono/jsx";
import { RECORD_STYLES } from "../parts/column-page.tsx";
import type { Html } from "../parts/html.ts";
import { Page } from "../parts/page.tsx";
import type { Visitor } from "../parts/visitor.ts";

type Props = {
  visitor: Visitor;
  current: "stats" | "history";
  children?: Child;
};

/** The statistics or the history. Each has a link to the other. */
export function RecordsPage({ visitor, current, children }: Props): Html {
  const titles = {
    stats: visitor.w.nav.stats,
    history: visitor.w.history.title,
  };
  const other = current === "stats" ? "history" : "stats";
  return (
    <Page visitor={visitor} title={titles[current]} styles={RECORD_STYLES}>
      <div class="column">
        <div class="heading">
          <h1>{titles[current]}</h1>
          <a class="button" href={`/${other}`}>{titles[other]}</a>
        </div>
        {children}
      </div>
    </Page>
  );
}
