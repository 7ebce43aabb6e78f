import type { Html } from "./html.ts";

/** Loads a page again after a while, where no script keeps it up to date. */
export function PlainRefresh({ seconds }: { seconds: number }): Html {
  return (
    <noscript>
      <meta http-equiv="refresh" content={String(seconds)} />
    </noscript>
  );
}
