import type { Html } from "./html.ts";

/** Loads a page again after a while, where no script keeps it up to date. */
export function PlainRefresh(
  { seconds, to }: { seconds: number; to?: string },
): Html {
  return (
    <noscript>
      <meta
        http-equiv="refresh"
        content={to ? `${seconds}; url=${to}` : String(seconds)}
      />
    </noscript>
  );
}
