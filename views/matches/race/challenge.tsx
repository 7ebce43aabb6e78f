import { canBeRaced } from "../../../engine/matches/race.ts";
import { Hidden } from "../../parts/fields.tsx";
import type { Html } from "../../parts/html.ts";
import type { GameScreen } from "../../play/screen.ts";

/** For the end panel: the way to a new race on this game's board. */
export function challengeButton({ w, id, view }: GameScreen): Html | false {
  const { options, dealt } = view;
  return canBeRaced(options) && options.secretUntil.day === undefined &&
    dealt && (
    <form role="none" method="post" action="/races">
      <Hidden values={{ game: id, ask: true }} />
      <button type="submit">{w.race.challenge}</button>
    </form>
  );
}
