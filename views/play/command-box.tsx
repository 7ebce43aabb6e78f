import type { Html } from "../parts/html.ts";
import { Icon } from "../parts/icon.tsx";
import { CarriedFields } from "./move-fields.tsx";
import { focusAttributes, movesPath, type PartProps } from "./screen.ts";

type CommandProps = PartProps & {
  /** A command that could not be read, shown again to be corrected. */
  typed?: string;
};

export function CommandForm({ screen, swap, typed }: CommandProps): Html {
  const path = movesPath(screen);
  return (
    <form
      role="none"
      id="typed"
      method="post"
      action={path}
      hx-post={path}
      hx-swap-oob={swap}
    >
      <CarriedFields screen={screen} />
      <label for="command" title={screen.w.game.command}>
        <Icon name="command" />
        <span class="unseen">{screen.w.game.command}</span>
      </label>
      <CommandBox screen={screen} typed={typed} />
      <button type="submit">{screen.w.game.send}</button>
    </form>
  );
}

export function CommandBox(
  { screen, swap, typed }: CommandProps,
): Html {
  return (
    <input
      id="command"
      name="command"
      value={typed}
      placeholder={screen.w.game.commandExample}
      autocomplete="off"
      autocapitalize="off"
      spellcheck={false}
      enterkeyhint="send"
      aria-invalid={typed === undefined ? undefined : "true"}
      hx-swap-oob={swap}
      {...focusAttributes(screen, "command")}
    />
  );
}
