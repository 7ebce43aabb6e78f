import type { Html } from "../parts/html.ts";
import { Icon } from "../parts/icon.tsx";
import { movesPath, type PartProps, refocus } from "./screen.ts";

/** Lies over the board while the game waits: for its resuming, or for a reward. */
export function Veil({ screen, swap }: PartProps): Html {
  const { w, view: { status } } = screen;
  const isUp = status === "paused" || status === "between";
  return (
    <div id="veil" hidden={!isUp} hx-swap-oob={swap}>
      {status === "paused" && (
        <button
          type="submit"
          class="primary"
          name="command"
          value="resume"
          hx-post={movesPath(screen)}
        >
          <Icon name="resume" />
          {w.game.verbs.resume}
        </button>
      )}
      {status === "between" && <Rewards screen={screen} />}
    </div>
  );
}

const ICONS = {
  time: "time",
  suit: "suits",
  detector: "detectors",
  bonus: "score",
};

function Rewards({ screen }: PartProps): Html {
  const { w, view } = screen;
  const e = w.expedition;
  return (
    <div id="rewards" role="group" aria-labelledby="pick">
      <p id="pick">
        <span>{e.cleared(view.round ?? 1)}</span> <b>{e.pick}</b>
      </p>
      {view.rewards.map((reward) => (
        <button
          id={`reward-${reward}`}
          type="submit"
          name="command"
          value={reward}
          hx-post={movesPath(screen)}
          {...refocus(screen, `reward-${reward}`)}
        >
          <Icon name={ICONS[reward]} />
          <strong>{e.rewards[reward].name}</strong>{" "}
          <span>{e.rewards[reward].about}</span>
        </button>
      ))}
    </div>
  );
}
