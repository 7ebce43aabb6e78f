import { Hidden } from "../parts/fields.tsx";
import type { Html } from "../parts/html.ts";
import type { PartProps } from "../play/screen.ts";

/** Starts a practice game from an ended one, as it stood after `move` moves. */
export function PlayOnForm(
  { screen: { w, id }, move, swap }: PartProps & { move: number },
): Html {
  return (
    <form
      id="play-on"
      role="none"
      method="post"
      action="/games"
      hx-swap-oob={swap}
    >
      <Hidden values={{ retry: id, move }} />
      <button type="submit">{w.learn.undo.playOn}</button>
    </form>
  );
}
