import { cellName } from "../../engine/board/grid.ts";
import type { Tool } from "../../engine/commands/command.ts";
import { cellNamed } from "../../engine/commands/parse.ts";
import { type Advice, advise } from "../../engine/learn/advice.ts";
import type { Game } from "../../engine/rules/game.ts";
import { isReward } from "../../engine/rules/move.ts";
import { startCellOf } from "../../engine/rules/source.ts";
import { isInProgress } from "../../engine/rules/state.ts";
import { see, type View } from "../../engine/rules/view.ts";
import { postBudget } from "../../engine/solver/budget.ts";
import { hasCostlySkip } from "../../engine/variants/puzzle-score.ts";
import type { FormState } from "../../views/parts/fields.tsx";
import { HUGE_CELLS } from "../../views/parts/fit.ts";
import { sentences } from "../../views/parts/sentences.ts";
import { drawBoard } from "../../views/play/board.tsx";
import { buttonsOf, warningFor } from "../../views/play/buttons.ts";
import { GamePage } from "../../views/play/page.tsx";
import type { GameScreen } from "../../views/play/screen.ts";
import { endFactsWords } from "../../views/play/speech/end-facts.ts";
import {
  confirmWords,
  gameStateWords,
} from "../../views/play/speech/events.ts";
import { spectatorWords } from "../../views/play/speech/spectator.ts";
import type { Ctx } from "../http/context.ts";
import { page } from "../http/replies.tsx";
import { inSlices } from "../http/slow-work.ts";
import { withFigures } from "./figures.ts";
import type { Scene } from "./scene.ts";
import type { PostResult } from "./signed-result.ts";

export function screenFor(
  c: Ctx,
  { saved: { id, game }, isOwn, playerName, match, sitting }: Scene,
  view: View,
  advice: Advice = {},
): GameScreen {
  const { w, settings } = c.get("caller");
  const words = isOwn ? w : spectatorWords(w, playerName);
  const name = isOwn ? game.options.name : playerName;
  return {
    w: words,
    settings,
    id,
    name,
    match,
    sitting,
    view,
    advice,
    playable: isOwn,
  };
}

/** The screen of a stored game, with the solver's help worked out again. */
export async function screenOf(c: Ctx, scene: Scene): Promise<GameScreen> {
  const view = see(scene.saved.game, c.get("services").now(), scene.seat);
  return screenFor(
    c,
    scene,
    view,
    await inSlices(c, advise(view, postBudget())),
  );
}

/** Any work on a huge board is slow, so it enters the slow lane before it begins. */
export async function enterSlowLaneIfHuge(
  c: Ctx,
  { covers }: Game,
): Promise<void> {
  if (covers.length > HUGE_CELLS) await c.get("enterSlowLane")();
}

/** The control last used if it can take the focus, or else the last cell. */
function focusOf(view: View, at = ""): string {
  const { options, result, lastCell } = view;
  if (at === "command") return at;
  // Not the first reward: a double Enter on the last cell would pick it.
  if (view.status === "between") return "rewards";
  // The buttons are disabled once a game has ended.
  if (buttonsOf(view).some((id) => id === at) && !result) return at;
  const cell = cellNamed(options, at) ?? lastCell ?? startCellOf(options) ?? 0;
  return cellName(options, cell);
}

type PageState = {
  flash?: PostResult;
  tool?: Tool;
  zoom?: boolean;
  whole?: boolean;
  /** The id of the control last used. */
  at?: string;
  typed?: string;
  /** A name that was refused. */
  naming?: FormState;
  /** The button that is to be pressed again, if the player is sure. */
  ask?: GameScreen["asked"];
  status?: 400 | 413;
};

/** What a button asks before it acts, if it has anything to ask. */
function questionOf(
  { w, view }: GameScreen,
  id: NonNullable<GameScreen["asked"]>,
): string | undefined {
  return id === "end" || id === "start"
    ? confirmWords(w, view, id)
    : warningFor(w, view, id);
}

export async function showGame(
  c: Ctx,
  scene: Scene,
  { flash, tool = "open", zoom, whole, at, ask, status, ...rest }: PageState,
): Promise<Response> {
  const { endFacts, back } = scene;
  await enterSlowLaneIfHuge(c, scene.saved.game);
  const bare = await screenOf(c, scene);
  const { w, view, advice } = bare;
  const asksName = rest.naming !== undefined ||
    endFacts?.entry?.standing === "better";
  const question = ask && (isInProgress(view) || hasCostlySkip(view))
    ? questionOf(bare, ask)
    : undefined;
  const asked = question ? ask : undefined;
  const said = question ?? flash?.said;
  const screen = {
    ...bare,
    tool,
    zoom,
    whole,
    asked,
    focus: asksName ? undefined : asked ?? focusOf(view, at),
    cues: flash?.cues,
    followsPost: said !== undefined,
    isUncovered: flash !== undefined && view.status === "playing" &&
      (at === "pause" || isReward(at ?? "")),
  };
  const html = (
    <GamePage
      {...rest}
      visitor={c.get("caller")}
      screen={screen}
      board={await inSlices(c, drawBoard(screen))}
      said={said ??
        sentences(w, [
          gameStateWords(w, view, advice),
          endFactsWords(w, endFacts),
        ])}
      undealt={flash?.undealt}
      saysEnding={flash?.isEnding}
      endFacts={await withFigures(c, scene)}
      back={back}
    />
  );
  return await page(c, html, status);
}
