/** An open number, as a sentence names it. */
export type NumberAt = { readonly name: string; readonly shows: number };

/** All that a sentence about one step of a proof may state. */
export type StepFacts = {
  /** The cells that hold from `least` to `most` mines. */
  readonly cells: string[];
  readonly least: number;
  readonly most: number;
  readonly numbers: NumberAt[];
  /** The mines beside the first number that earlier steps have shown. */
  readonly known: string[];
  /** The board's mines, and in a count those that are not proven. */
  readonly total: number;
  readonly left: number;
};

/** More numbers than this are counted, and not named. */
export const MAX_NUMBERS_NAMED = 8;
