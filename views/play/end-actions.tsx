// What a player can do once a game has ended.
import { canBePractised } from "../../engine/learn/drills.ts";
import { dailyActions } from "../daily/ending.tsx";
import type { DailyFacts } from "../daily/facts.ts";
import { matchEndActions } from "../matches/game-parts.tsx";
import { challengeButton } from "../matches/race/challenge.tsx";
import { Hidden } from "../parts/fields.tsx";
import type { Html } from "../parts/html.ts";
import { variantView } from "../variants/variant-views.ts";
import { ButtonForm } from "./move-fields.tsx";
import { RestartForm } from "./restart.tsx";
import { commandAttributes, type GameScreen } from "./screen.ts";

type Facts = {
  /** The board may be shown: its mines are laid, and are no secret from this visitor. */
  hasBoard: boolean;
  daily?: DailyFacts;
};

/** The buttons and links, the most wanted first. A player's first is the main one. */
export function endActions(
  screen: GameScreen,
  { hasBoard, daily }: Facts,
): Html[] {
  const { w, id, view, playable, match } = screen;
  const { scored, verbs, boards } = view.options.variant;
  const isOwnBoard = playable && hasBoard;
  const actions = [
    ...matchEndActions(screen),
    ...daily ? dailyActions(w, daily) : [],
    playable && !match && (
      <RestartForm screen={screen}>
        <button type="submit" class={daily ? undefined : "primary"}>
          {variantView(view.options).playAgain(w)}
        </button>
      </RestartForm>
    ),
    isOwnBoard && canBePractised(view) && (
      <form role="none" method="post" action="/games">
        <Hidden values={{ drill: id, again: true }} />
        <button id="practise" type="submit">{w.ending.practise}</button>
      </form>
    ),
    hasBoard && (
      <a class="button" href={`/games/${id}/replay`}>{w.ending.replay}</a>
    ),
    isOwnBoard && !scored && verbs.has("undo") && view.status === "lost" && (
      <ButtonForm screen={screen}>
        <button {...commandAttributes(screen, "undo")}>
          {w.game.verbs.undo}
        </button>
      </ButtonForm>
    ),
    playable && challengeButton(screen),
    hasBoard && boards !== "own" && (
      <form role="none" class="retry" method="post" action="/games">
        <Hidden values={{ retry: id }} />
        <button type="submit">
          {w.ending.retry} <small>{w.ending.retryNote}</small>
        </button>
      </form>
    ),
  ];
  return actions.filter((action) => action !== false);
}
