// The limits on linking several browsers to one player.

export const CODE_KINDS = ["pairing", "recovery"] as const;
export type CodeKind = typeof CODE_KINDS[number];

export const MAX_BROWSERS = 20;
export const PAIRING_MINUTES = 10;

/** One address may try `MAX_WRONG_CODES` wrong codes in `WRONG_CODE_MINUTES`. */
export const MAX_WRONG_CODES = 20;
export const WRONG_CODE_MINUTES = 10;
