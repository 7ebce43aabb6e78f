// A racer's board, for somebody who has finished and watches it.
import type { View } from "../../../engine/rules/view.ts";
import type { Work } from "../../../engine/work.ts";
import type { Html } from "../../parts/html.ts";
import type { GameScreen } from "../../play/screen.ts";
import { drawBoardChanges } from "../../play/update.tsx";
import { MatchChanges } from "../game-parts.tsx";

/** The update for a page that shows `before`, or with the whole board if that is not known. */
export function* drawWatched(screen: GameScreen, before?: View): Work<Html> {
  return (
    <>
      {yield* drawBoardChanges(screen, before)}
      <MatchChanges screen={screen} />
    </>
  );
}
