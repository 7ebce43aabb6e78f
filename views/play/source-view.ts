import type { Child } from "hono/jsx";
import type { Options } from "../../engine/rules/game.ts";
import type { View } from "../../engine/rules/view.ts";
import type { Html } from "../parts/html.ts";
import type { Place } from "../parts/places.ts";
import type { Words } from "../words/en.ts";
import type { ButtonId, PartProps } from "./screen.ts";

/**
 * How the game screen differs for a board from one source, such as a lesson.
 * Each is in its feature's folder, and leaves out whatever is as usual.
 */
export type SourceView = {
  /** The place in the site that it belongs to, if that is not Play. */
  readonly place?: Place;
  title?(w: Words, options: Options): string;
  /** Its own style sheets and scripts, by their names in static/. */
  readonly styles?: readonly string[];
  readonly scripts?: readonly string[];
  /** Nobody would expect it to be ranked, so it is not called practice. */
  readonly isExercise?: boolean;
  /** Newcomers meet it, so a line under the board tells the rules. */
  readonly showsRules?: boolean;
  /** The buttons beside the board. */
  buttons?(options: Options): ButtonId[];
  hidesTools?(options: Options): boolean;
  /** What stands beside the title, in place of the levels' tabs. */
  BarLink?(props: PartProps): Html;
  /** What stands above the board, in place of the variant's panel. */
  Panel?(props: PartProps): Html;
  /** That panel has the page's first message, which then need not show twice. */
  readonly panelGreets?: boolean;
  /** The form around the face, which leads to the next game. */
  NextForm?(props: PartProps & { children?: Child }): Html;
  /** The end panel's buttons, for the game's player. */
  EndActions?(props: PartProps): Html;
  /** What to say when a page has no move to tell of, if anything. */
  greeting?(w: Words, view: View): string;
  /** What to say of a cleared board. */
  cleared?(w: Words): string;
};
