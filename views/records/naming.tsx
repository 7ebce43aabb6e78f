// The end panel's part about the hall of fame: the name dialog, or a link.
import {
  Checkbox,
  type FormState,
  Hidden,
  MistakeNote,
  NameField,
} from "../parts/fields.tsx";
import type { Html } from "../parts/html.ts";
import { sentences } from "../parts/sentences.ts";
import type { GameScreen } from "../play/screen.ts";
import { endingWords } from "../play/speech/ending.ts";
import type { EntryFacts } from "./speech.ts";

type EntryProps = {
  screen: GameScreen;
  entry: EntryFacts;
  /** A name that was refused. */
  naming?: FormState;
};

export function HallOfFameEntry(props: EntryProps): Html {
  const { screen: { w, id, view }, entry, naming } = props;
  if (entry.standing === "better" || naming) {
    return (
      <>
        <dialog id="naming" open aria-label={w.nav.leaderboard}>
          <NameForm {...props} isDialog />
          <form role="none" method="dialog">
            <button type="submit" class="quiet">{w.ending.later}</button>
          </form>
        </dialog>
        <a id="ask-name" class="button" href={`/games/${id}`}>
          {w.ending.enter}
        </a>
      </>
    );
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

function NameForm(
  { screen, entry, naming, isDialog }: EntryProps & { isDialog?: true },
): Html {
  const { w, id, view } = screen;
  const form = naming ??
    { values: { name: entry.name, auto_enter: entry.isAuto } };
  const { variant, name } = view.options;
  const isNameRemoved = variant.scored && name === undefined;
  const request = isNameRemoved ? w.leaderboard.nameRemoved : w.ending.askName;
  // The field takes the focus, so its label is what tells of the win.
  const label = isDialog
    ? sentences(w, [endingWords(w, view), request])
    : w.form.name;
  return (
    <form role="none" class="stack" method="post" action={`/games/${id}/score`}>
      <MistakeNote form={form} />
      <NameField
        form={form}
        label={label}
        required
        autofocus={isDialog}
        describedBy={isDialog && "standing"}
      />
      <Checkbox form={form} name="auto_enter" label={w.ending.auto} />
      <Hidden values={{ stay: true, offered: entry.name }} />
      <button type="submit" class="primary">
        {isDialog ? w.ending.enter : w.settings.save}
      </button>
    </form>
  );
}
