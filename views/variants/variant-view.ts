import type { Ending, Table } from "../../engine/rules/game.ts";
import type { Opened } from "../../engine/rules/move.ts";
import type { View } from "../../engine/rules/view.ts";
import type { Figure } from "../parts/figures.tsx";
import type { Html } from "../parts/html.ts";
import type { PartProps } from "../play/screen.ts";
import type { Words } from "../words/en.ts";

export type ReadoutName =
  | "round"
  | "lives"
  | "score"
  | "suits"
  | "detectors"
  | "rating";

export type TableGroup = {
  readonly title: string;
  /** The hall of fame offers it in a list that unfolds, and not as tabs. */
  readonly isFolded?: boolean;
  /** `label` names a table within its group, and `title` on its own. */
  readonly tables: {
    table: Table;
    label: string;
    title: string;
    fields: Fields;
  }[];
};

/** The fields of a form that starts a game. */
export type Fields = Record<string, string | number | boolean | undefined>;

/** How a variant looks, and what is said of it. Each is a file in this folder. */
export type VariantView = {
  /** What stands in a game's title in place of its level, if anything. */
  title?(w: Words): string;
  /** For a scored variant: how the form for a new game offers it. */
  offer?(w: Words): { title: string; about: string };
  /** Its part of the hall of fame's menu. */
  tableGroups(w: Words): TableGroup[];

  /** Its own style sheets and scripts, by their names in static/. */
  readonly styles: readonly string[];
  readonly scripts: readonly string[];
  /** The counts in the panel above the board. With any, the clock is there too. */
  readonly readouts: readonly ReadoutName[];
  /** The clock shows the time that is left, where there is a limit. */
  readonly countsDown: boolean;
  /** The controls have a Start button, which also stays after the end. */
  readonly hasStartButton: boolean;
  /** The face and a sound greet a mine that was survived. */
  readonly cheersSurvival: boolean;
  /** A page that is opened in mid-game tells the whole `status`, not only the mines left. */
  readonly greetsWithStatus: boolean;
  /** What lies over the board while the game is between two boards. */
  Between?(props: PartProps): Html;
  /** What fills the end panel, where the usual result and buttons would not do. */
  Ending?(props: PartProps): Html;

  /** The figures that sum up an ended game, given the usual ones: the time, the 3BV and so on. */
  tiles(w: Words, view: View, usual: Figure[]): Figure[];
  /** A replay's heading, where "Won" or "Lost" would not do. */
  outcome?(w: Words, view: View): string;
  /** The end panel's heading after a win, where "Board cleared" would be untrue. */
  wonTitle?(w: Words, view: View): string;
  /** A line beside the controls, in place of the one that marks a practice game. */
  note?(w: Words): string;
  /** The label of the button that gives up, where "End" would not do. */
  endLabel?(w: Words): string;
  /** The button on the end panel that starts the next game. */
  playAgain(w: Words): string;
  /** What a button asks before it ends the game, or leaves it for another. */
  askAgain(w: Words): Record<"end" | "start", string>;
  /** The answer to a verb that it does not have. */
  noSuchMove(w: Words): string;
  /** What a page says before the mines are laid. */
  firstMove(w: Words): string;
  /** What to say when a page has no move to tell of, if anything. */
  greeting(w: Words, view: View): string;
  /** What `status` tells, before the mines and the time. */
  status(w: Words, view: View): string[];
  /** What the player has to do before the game goes on, if anything. */
  prompt(w: Words, view: View): string;
  /** What mines cost that did not end the game. */
  blast(w: Words, opened: Opened): string;
  /** The words for a move that opened cells, given those that every variant has. */
  opening(w: Words, view: View, opened: Opened, words: string[]): string[];
  ending(w: Words, view: View, ending: Ending): string;
};
