import type { Html } from "./html.ts";
import { PlainRefresh } from "./plain-refresh.tsx";

/**
 * For the head of a page that stops being true at a known time, and is then
 * loaded again. The page also needs the script `out-of-date`.
 */
export function Expiry({ inMs }: { inMs: number }): Html {
  return (
    <>
      <meta name="expires-in-ms" content={String(inMs)} />
      <PlainRefresh seconds={Math.ceil(inMs / 1000)} />
    </>
  );
}
