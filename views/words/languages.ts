import { en, type Words } from "./en.ts";
import { zh } from "./zh.ts";

/** The catalogues, by the code that `?lang=` and `Accept-Language` use. */
export const CATALOGUES = { en, zh } satisfies Record<string, Words>;

export type Language = keyof typeof CATALOGUES;
export const LANGUAGES = Object.keys(CATALOGUES) as Language[];
