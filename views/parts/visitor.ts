import type { Words } from "../words/en.ts";
import type { Language } from "../words/languages.ts";
import type { Settings } from "./settings.ts";

/** Whom a page is drawn for, and where they are. */
export type Visitor = {
  readonly w: Words;
  readonly settings: Settings;
  /** The site's own origin, as players see it. */
  readonly origin: string;
  readonly path: string;
  /** This page's address in another language. */
  inLanguage(language: Language): string;
  /** The address of a file in static/. */
  asset(file: string): string;
};
