// The end panel's part about the hall of fame: a form for the name, or a link.
import {
  Checkbox,
  type FormState,
  Hidden,
  MistakeNote,
  NameField,
} from "../parts/fields.tsx";
import type { Html } from "../parts/html.ts";
import type { PartProps } from "../play/screen.ts";
import type { EntryFacts } from "./speech.ts";

type EntryProps = PartProps & {
  entry: EntryFacts;
  /** A name that was refused. */
  naming?: FormState;
};

export function HallOfFameEntry(props: EntryProps): Html {
  const { screen: { w, view }, entry, naming } = props;
  if (entry.standing === "better" || naming) {
    return <NameForm {...props} isAsking />;
  }
  const canRename = entry.standing === "listed" &&
    !view.options.variant.scored;
  return (
    <div class="entry">
      <a href={`/leaderboard?table=${entry.table}`}>
        {entry.standing === "listed" ? w.ending.listed : w.nav.leaderboard}
      </a>
      {canRename && (
        <details>
          <summary>{w.ending.rename}</summary>
          <NameForm {...props} />
        </details>
      )}
    </div>
  );
}

/** Someone who has a row, and is asked all the same, has chosen to be asked each time. */
function remembersName({ isAuto, rowResult }: EntryFacts): boolean {
  return isAuto || rowResult === undefined;
}

function NameForm(
  { screen, swap, entry, naming, isAsking }: EntryProps & { isAsking?: true },
): Html {
  const { w, id, view } = screen;
  const form = naming ??
    { values: { name: entry.name, auto_enter: remembersName(entry) } };
  const { variant, name } = view.options;
  const isNameRemoved = variant.scored && name === undefined;
  const request = isNameRemoved ? w.leaderboard.nameRemoved : w.ending.askName;
  return (
    <form
      role="none"
      id={isAsking && "naming"}
      class="naming"
      method="post"
      action={`/games/${id}/score`}
    >
      <MistakeNote form={form} />
      <NameField
        form={form}
        label={isAsking ? request : w.form.name}
        required
        // In a page that is open, ending.js decides whether the focus moves.
        autofocus={isAsking && !swap}
        describedBy={isAsking && "cause standing"}
      />
      <button type="submit">{w.ending.saveName}</button>
      <Checkbox form={form} name="auto_enter" label={w.ending.auto} />
      <Hidden values={{ stay: true, offered: entry.name }} />
    </form>
  );
}
