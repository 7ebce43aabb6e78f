import { PageHeading, RECORD_STYLES } from "../parts/column-page.tsx";
import type { Html } from "../parts/html.ts";
import { Page } from "../parts/page.tsx";
import { TabLinks } from "../parts/tabs.tsx";

const SECTIONS = ["leaderboard", "stats", "history"] as const;

type Props = Parameters<typeof Page>[0] & { current: typeof SECTIONS[number] };

/** The hall of fame, the statistics or the history. Each has tabs to the others. */
export function RecordsPage({ current, children, ...page }: Props): Html {
  const { w } = page.visitor;
  const titles = { ...w.nav, history: w.history.title };
  const tabs = SECTIONS.map((section) => ({
    href: `/${section}`,
    label: titles[section],
    isCurrent: section === current,
  }));
  return (
    <Page
      title={titles[current]}
      styles={RECORD_STYLES}
      scripts={["out-of-date"]}
      {...page}
    >
      <div class="column">
        <PageHeading icon="records">{titles[current]}</PageHeading>
        <nav class="sections" aria-label={w.nav.places.records}>
          <TabLinks tabs={tabs} />
        </nav>
        {children}
      </div>
    </Page>
  );
}
