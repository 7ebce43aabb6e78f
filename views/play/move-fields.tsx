import type { Child } from "hono/jsx";
import { Hidden } from "../parts/fields.tsx";
import type { Html } from "../parts/html.ts";
import { type GameScreen, movesPath, type PartProps } from "./screen.ts";

/** The field that makes a plain form safe to send twice. */
export function KeyField({ screen: { view } }: PartProps): Html {
  // An ended game may be undone into a new copy from each showing of its page.
  const showing = view.result ? `at${view.idleMs}` : "";
  return (
    <input type="hidden" name="key" value={`move${view.moves}${showing}`} />
  );
}

export function SeenField({ screen, swap }: PartProps): Html {
  return (
    <input
      id="seen"
      type="hidden"
      name="seen"
      value={screen.view.version}
      hx-swap-oob={swap}
    />
  );
}

/** What a form that does not hold the tool switch has to carry. */
export function CarriedFields({ screen }: PartProps): Html {
  return (
    <>
      <KeyField screen={screen} />
      <Hidden
        values={{
          keep: screen.tool !== "open" && screen.tool,
          zoom: screen.zoom,
          whole: screen.whole,
          saw: screen.view.seating && screen.view.version,
        }}
      />
    </>
  );
}

/** A form for a button that sends a command. Text browsers need it around it. */
export function ButtonForm(
  { screen, children }: { screen: GameScreen; children?: Child },
): Html {
  return (
    <form role="none" method="post" action={movesPath(screen)}>
      <CarriedFields screen={screen} />
      <Hidden values={{ button: true }} />
      {children}
    </form>
  );
}
