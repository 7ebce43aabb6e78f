export const MAX_NAME_CHARACTERS = 100;
export const MAX_NAME_BYTES = 1000;

type NameProblem = "empty" | "too-long" | "control";

const graphemes = new Intl.Segmenter();
// Joiners and the direction marks stay allowed: emoji and some scripts need
// them, and unlike overrides and isolates they cannot reorder other text.
const FORBIDDEN = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\u202A-\u202E\u2066-\u2069]/u;
// The blank Braille pattern, the null notehead and the object placeholder draw
// nothing either, though Unicode counts them as symbols.
const VISIBLE =
  /[^\p{White_Space}\p{Default_Ignorable_Code_Point}\p{Cf}\u2800\uFFFC\u{1D159}]/u;

/** What is wrong with a name that has been trimmed, if anything. */
export function nameProblem(name: string): NameProblem | undefined {
  if (new TextEncoder().encode(name).length > MAX_NAME_BYTES) return "too-long";
  if (FORBIDDEN.test(name)) return "control";
  if (!VISIBLE.test(name)) return "empty";
  const characters = [...graphemes.segment(name)].length;
  return characters > MAX_NAME_CHARACTERS ? "too-long" : undefined;
}

/** A name without its differences of letter case, width and spacing. */
export function foldedName(name: string): string {
  return name.normalize("NFKC").toLowerCase().trim().replace(/\s+/g, " ");
}

export function isSameName(one: string | undefined, other: string): boolean {
  return one !== undefined && foldedName(one) === foldedName(other);
}

/** Tells equal names apart: 1 for the first in the list, 2 for the second, and so on. */
export function namesakeNumbers(
  names: readonly (string | undefined)[],
): number[] {
  const counts = new Map<string, number>();
  return names.map((name = "") => {
    const folded = foldedName(name);
    const number = (counts.get(folded) ?? 0) + 1;
    counts.set(folded, number);
    return number;
  });
}
