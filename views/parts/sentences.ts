import type { Words } from "../words/en.ts";

export function sentences(
  w: Words,
  parts: readonly (string | false)[],
): string {
  return parts.filter((part) => part).join(w.space);
}

export function titleFrom(parts: readonly (string | false)[]): string {
  return parts.filter((part) => part).join(" · ");
}
