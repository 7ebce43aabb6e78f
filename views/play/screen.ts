import type { Tool } from "../../engine/commands/command.ts";
import type { Advice } from "../../engine/learn/advice.ts";
import type { MatchView } from "../../engine/matches/view.ts";
import type { Sitting } from "../../engine/records/sitting.ts";
import { lessonOf } from "../../engine/rules/source.ts";
import type { View } from "../../engine/rules/view.ts";
import type { Settings } from "../parts/settings.ts";
import type { Words } from "../words/en.ts";

/** The buttons that can lie beside a board. */
export const BUTTON_IDS = ["pause", "hint", "odds", "undo", "end"] as const;
export type ButtonId = typeof BUTTON_IDS[number];

/** What every part of the game screen is drawn from. */
export type GameScreen = {
  readonly w: Words;
  readonly settings: Settings;
  readonly id: string;
  /** The name that the game was started under, if this visitor may see it. */
  readonly name?: string;
  readonly view: View;
  readonly match?: MatchView;
  /** For an update to a shared game: the version that the page shows. */
  readonly seen?: number;
  readonly sitting?: Sitting;
  readonly advice: Advice;
  /** Whether moves may be posted: not by a spectator, and not in a replay. */
  readonly playable: boolean;
  readonly tool?: Tool;
  readonly zoom?: boolean;
  /** The board is shrunk, to be seen whole. */
  readonly whole?: boolean;
  /** Without script: the button that was pressed once, and now asks to confirm. */
  readonly asked?: ButtonId | "start";
  /** Keep polling the clock, although the last move was long ago. */
  readonly awake?: boolean;
  /** Ids of the elements that get `data-cue`, and so a short animation, as the page loads. */
  readonly cues?: readonly string[];
  /** The id of the element that takes the focus on this page load. */
  readonly focus?: string;
  /** The page follows a plain post, whose result is read out with the focus. */
  readonly followsPost?: boolean;
  /** That post came from a button which lay over the board. */
  readonly isUncovered?: boolean;
};

/** Set on a part that is sent alone, to be morphed into the page by its id. */
export type Swap = "outerMorph" | undefined;
export const MORPH: Swap = "outerMorph";

export type PartProps = { screen: GameScreen; swap?: Swap };

export function movesPath({ id }: GameScreen): string {
  return `/games/${id}/moves`;
}

/** The attributes of a button that sends a command, with or without script. */
export function commandAttributes(
  screen: GameScreen,
  value: string,
): Record<string, unknown> {
  return {
    type: "submit",
    name: "command",
    value,
    "hx-post": movesPath(screen),
  };
}

/** The control last used gets the focus back, and has the result read out. */
export function focusAttributes(
  screen: GameScreen,
  id: string,
): Record<string, unknown> {
  if (screen.focus !== id) return {};
  const { options, result } = screen.view;
  const lesson = lessonOf(options) && !result ? "lesson" : undefined;
  return {
    autofocus: true,
    "aria-describedby": screen.followsPost ? "said" : lesson,
  };
}

/** The value of `data-cue`, on which the style sheets start an animation. */
export function cueAttribute(screen: GameScreen, id: string): "" | undefined {
  return screen.cues?.includes(id) ? "" : undefined;
}
