import type { Child } from "hono/jsx";
import { Badge } from "./entry.tsx";
import { type FormState, MistakeNote } from "./fields.tsx";
import type { Html } from "./html.ts";
import { Page } from "./page.tsx";
import { placeOfPath } from "./places.ts";

export const RECORD_STYLES = ["pages", "records"];

type Props = Parameters<typeof Page>[0] & {
  heading: string;
  /** The picture beside the heading, if it is not that of the page's place. */
  icon?: string;
  /** Its mistake is shown under the heading, unless it is in one of `fields`. */
  form?: FormState;
  /** The fields that the page shows with a `FieldMistake`. */
  fields?: readonly string[];
  /** It starts the title, which a screen reader says first. */
  news?: string;
};

/** The usual page outside a game: a heading over a column of cards. */
export function ColumnPage(
  { heading, icon, form, fields = [], children, ...page }: Props,
): Html {
  const news = page.news ?? form?.mistake?.sentence;
  const isBesideField = fields.includes(form?.mistake?.field ?? "");
  return (
    <Page title={news ? `${news} ${heading}` : heading} {...page}>
      <div class="column">
        <PageHeading icon={icon ?? placeOfPath(page.visitor.path) ?? "player"}>
          {heading}
        </PageHeading>
        {form && !isBesideField && <MistakeNote form={form} />}
        {children}
      </div>
    </Page>
  );
}

export function PageHeading(
  { icon, children }: { icon: string; children?: Child },
): Html {
  return (
    <div class="title">
      <Badge icon={icon} />
      <h1>{children}</h1>
    </div>
  );
}
