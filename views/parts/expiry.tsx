import type { Html } from "./html.ts";
import { PlainRefresh } from "./plain-refresh.tsx";

/**
 * Reloads a page at the time when it goes out of date. It belongs in the head,
 * and the page also needs the script `out-of-date`.
 */
export function Expiry({ inMs }: { inMs: number }): Html {
  return (
    <>
      <meta name="expires-in-ms" content={String(inMs)} />
      <PlainRefresh seconds={Math.ceil(inMs / 1000)} />
    </>
  );
}
