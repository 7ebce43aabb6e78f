// The terms on which several browsers are one player.

export const CODE_KINDS = ["pairing", "recovery"] as const;
export type CodeKind = typeof CODE_KINDS[number];

export const MAX_BROWSERS = 20;
export const PAIRING_MINUTES = 10;

/** So many wrong codes may come from one address, in so many minutes. */
export const MAX_GUESSES = 20;
export const GUESS_MINUTES = 10;
