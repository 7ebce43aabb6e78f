import type { Child } from "hono/jsx";
import { Emblem } from "./emblem.tsx";
import type { Html } from "./html.ts";

/** Stands where a list will be. Its children are the way to begin one. */
export function EmptyList(
  { text, children }: { text: string; children?: Child },
): Html {
  return (
    <div class="empty">
      <Emblem signs="#F#" />
      <p>{text}</p>
      {children}
    </div>
  );
}
