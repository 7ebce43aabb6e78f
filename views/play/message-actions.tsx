import { type Cell, cellName } from "../../engine/board/grid.ts";
import { LearnLinks } from "../learn/links.tsx";
import type { Html } from "../parts/html.ts";
import { ButtonForm } from "./move-fields.tsx";
import { RestartForm } from "./restart.tsx";
import { commandAttributes, type PartProps } from "./screen.ts";

type Props = PartProps & {
  /** An unfinished game that this one was started instead of. */
  back?: string;
  /** The first cell, if no board without guesses was found for it. */
  undealt?: Cell;
};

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
      {back && <a href={`/games/${back}`}>{w.game.back}</a>}
    </div>
  );
}
