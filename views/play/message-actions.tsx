import { type Cell, cellName } from "../../engine/board/grid.ts";
import type { Options } from "../../engine/rules/game.ts";
import { dealOf } from "../../engine/rules/source.ts";
import type { View } from "../../engine/rules/view.ts";
import { LearnLinks } from "../learn/links.tsx";
import type { Html } from "../parts/html.ts";
import { ButtonForm } from "./move-fields.tsx";
import { RestartForm } from "./restart.tsx";
import { commandAttributes, type PartProps } from "./screen.ts";
import { sourceView } from "./source-views.ts";

type Props = PartProps & {
  /** An unfinished game that this one was started instead of. */
  back?: string;
  /** The first cell, if no board without guesses was found for it. */
  undealt?: Cell;
};

/** The games in which a newcomer starts. With script, the line goes after a first win. */
function showsRules(
  { options, result, showsHint }: View,
): boolean {
  const { source, level, variant } = options;
  const isBeginners = source.kind === "dealt" && level === "beginner" &&
    !variant.scored;
  // A hint needs the room.
  return !result && !showsHint &&
    (isBeginners || !!sourceView(options).showsRules);
}

/** The Custom tab starts a game at once, in the size that was last chosen. */
function offersSize(
  { options: { source, level, variant }, moves }: View,
): boolean {
  return source.kind === "dealt" && level === "custom" && !variant.scored &&
    moves === 0;
}

function sizeFormPath(options: Options): string {
  return `/new?grid=${options.grid ?? "square"}&deal=${dealOf(options)}#custom`;
}

/** The links and buttons under the message, which come and go during a game. */
export function MessageActions({ screen, swap, back, undealt }: Props): Html {
  const { w, view: { options } } = screen;
  return (
    <div id="offer" hx-swap-oob={swap}>
      {undealt !== undefined && (
        <>
          <ButtonForm screen={screen}>
            <button
              {...commandAttributes(
                screen,
                `open ${cellName(options, undealt)}`,
              )}
            >
              {w.game.tryAgain}
            </button>
          </ButtonForm>
          <RestartForm
            screen={screen}
            options={{ ...options, source: { kind: "dealt", deal: "random" } }}
          >
            <button type="submit">{w.game.ordinaryBoard}</button>
          </RestartForm>
        </>
      )}
      <LearnLinks screen={screen} />
      {showsRules(screen.view) && <p id="tip">{w.game.tip}</p>}
      {offersSize(screen.view) && (
        <a id="resize" href={sizeFormPath(options)}>{w.game.changeSize}</a>
      )}
      {back && <a href={`/games/${back}`}>{w.game.back}</a>}
    </div>
  );
}
