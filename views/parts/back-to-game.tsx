import type { Words } from "../words/en.ts";
import type { Html } from "./html.ts";

type Props = {
  w: Words;
  /** The game that the player was last at, if there is one. */
  game?: string;
  class?: string;
  autofocus?: boolean;
  "aria-describedby"?: string;
};

export function BackToGame({ w, game, ...attributes }: Props): Html {
  return (
    <a id="back" href={game ? `/games/${game}` : "/"} {...attributes}>
      {game ? w.goodbye.back : w.goodbye.play}
    </a>
  );
}
