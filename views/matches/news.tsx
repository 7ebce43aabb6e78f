import type { Html } from "../parts/html.ts";
import type { Swap } from "../play/screen.ts";

/** A match's live region. Programs know it by this id, whatever the kind. */
export function MatchNews({ text, swap }: { text: string; swap?: Swap }): Html {
  return <p id="race-news" role="status" hx-swap-oob={swap}>{text}</p>;
}
