import type { Cell } from "../../engine/board/grid.ts";
import type { MatchView } from "../../engine/matches/view.ts";
import type { View } from "../../engine/rules/view.ts";
import type { FormState } from "../parts/fields.tsx";
import type { Html } from "../parts/html.ts";
import type { Visitor } from "../parts/visitor.ts";
import type { GameScreen, Swap } from "../play/screen.ts";
import type { Words } from "../words/en.ts";

/** What a match's own page is drawn from. */
export type MatchFacts<V extends MatchView = MatchView> = {
  readonly match: V;
  /** The page's own path. */
  readonly path: string;
  readonly mayStart: boolean;
  /** The visitor has left their seat, and can have it back. */
  readonly hasLeft: boolean;
  /** The host has taken the visitor's seat away. */
  readonly wasRemoved?: boolean;
  /** For a visitor without a seat: the rematch that the others are now in. */
  readonly rematchPath?: string;
};

/** The sentences that every kind of match has its own version of. */
export type MatchWords = Record<
  | "title"
  | "teaser"
  | "rule"
  | "join"
  | "play"
  | "leave"
  | "rematch"
  | "toRematch"
  | "ownGame"
  | "another"
  | "players"
  | "standings"
  | "ended"
  | "full"
  | "notSeated"
  | "notEnded",
  string
>;

/** Whose a cell is, in words and as badges on it. */
export type CellInMatch = {
  readonly label?: string;
  readonly badges: readonly Html[];
};

/** How one kind of match looks, and what is said of it. Each has a folder here. */
export type KindView<V extends MatchView = MatchView> = {
  words(w: Words): MatchWords;
  readonly icon: string;
  /** The path of its own page, as its games link to it. */
  path(match: V): string;
  /** The form that makes one, after the field for the name. */
  Form(props: { w: Words; form: FormState }): Html;
  /** The buttons that start one against the computer, if it can play this kind. */
  ComputerForm?(props: { visitor: Visitor }): Html;
  /** For the front page: what it is waiting to tell this player, if anything. */
  waiting?(w: Words, match: V): string | false;
  /** For the end panel: how the player did against the others, once that is settled. */
  place?(w: Words, match: V): string | false;
  /** For the list of a player's matches: whose move it is, and what is new. */
  summary(w: Words, match: V): string;

  title(w: Words, match: V): string;
  /** For a chat app: who asks the reader of its link to do what. */
  previewTitle(w: Words, match: V): string;
  /** How it stands for a visitor to its page, and what comes next. */
  state(visitor: Visitor, facts: MatchFacts<V>): string;
  /** The small print under that, if any. */
  note?(visitor: Visitor, match: V): string | false;
  /** The form that starts it from its lobby, if somebody has to. */
  StartForm?(props: { w: Words } & MatchFacts<V>): Html;
  /** What else its host can do, under the list of its players. */
  HostForms?(props: { w: Words } & MatchFacts<V>): Html | null;
  /** The text of its live region. Every change to it is spoken. */
  news(w: Words, match: V): string;
  /** Everyone in it, and how they stand. It has the id `standings`. */
  Table(props: { w: Words; match: V; swap?: Swap }): Html;

  /** Its style sheets, for its page and its games. */
  readonly styles: readonly string[];
  /** The scripts that a game's page needs while the match runs: for its player, and for a watcher. */
  readonly liveScripts?: Record<"playing" | "watching", readonly string[]>;
  /** What stands beside the board. */
  Panel(props: { screen: GameScreen; match: V }): Html;
  /** The parts of that which go with every reply to a move or a poll. */
  PanelChanges(props: { screen: GameScreen; match: V }): Html;
  /** The same, for a kind that can draw them without reading the player's game. */
  Standings?(props: { w: Words; match: V }): Html;
  /** Its buttons in the row under the board. */
  Controls?(props: { screen: GameScreen; match: V }): Html;
  /** What it adds to a cell, if anything. */
  cell?(screen: GameScreen, match: V, cell: Cell): CellInMatch | undefined;
  /** For a plain form's answer: what the others did that its page had not shown. */
  newsSince?(w: Words, match: V, view: View, seen?: number): string;
  /** What the end panel and the replay say of each player. */
  Results?(props: { w: Words; match: V }): Html;
  /** What `status` adds. */
  status(w: Words, match: V): string;
  /** The first buttons of the end panel. The very first is the main one. */
  endActions(w: Words, match: V): Html[];
  /** The main button on another player's board, for somebody who has watched it. */
  WatcherAction?(props: { w: Words; match: V }): Html;
};
