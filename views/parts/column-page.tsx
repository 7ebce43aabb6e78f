import { type FormState, MistakeNote } from "./fields.tsx";
import type { Html } from "./html.ts";
import { Page } from "./page.tsx";

export const RECORD_STYLES = ["pages", "records"];

type Props = Parameters<typeof Page>[0] & {
  heading: string;
  /** Its mistake, if it has one, is shown under the heading. */
  form?: FormState;
  /** It starts the title, which a screen reader says first. */
  news?: string;
};

/** The usual page outside a game: a heading over a column of cards. */
export function ColumnPage({ heading, form, children, ...page }: Props): Html {
  const news = page.news ?? form?.mistake?.sentence;
  return (
    <Page title={news ? `${news} ${heading}` : heading} {...page}>
      <div class="column">
        <h1>{heading}</h1>
        {form && <MistakeNote form={form} />}
        {children}
      </div>
    </Page>
  );
}
