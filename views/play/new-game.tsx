import { MAIN_LEVELS } from "../../engine/rules/levels.ts";
import { VARIANTS } from "../../engine/variants/variants.ts";
import {
  DealCards,
  DealChoice,
  GridCards,
  GridChoice,
} from "../parts/classic-choices.tsx";
import { ColumnPage } from "../parts/column-page.tsx";
import {
  Checkbox,
  Choice,
  FieldMistake,
  type FormState,
  Hidden,
  mistakeAttributes,
  NameField,
  SIZE_FIELDS,
  SizeFields,
  textOf,
} from "../parts/fields.tsx";
import type { Html } from "../parts/html.ts";
import { RadioCards } from "../parts/radio-cards.tsx";
import type { Visitor } from "../parts/visitor.ts";
import { variantView } from "../variants/variant-views.ts";
import type { Words } from "../words/en.ts";

type FormProps = { w: Words; form: FormState };

/** Each form, and the fields beside which it shows a mistake. */
const FORMS = {
  grids: { Form: GridsForm, fields: [] },
  ten: { Form: TenForm, fields: [] },
  custom: { Form: CustomForm, fields: SIZE_FIELDS },
  bring: { Form: ImportForm, fields: ["board", "file", "name"] },
  arcade: { Form: ScoredForm, fields: ["name"] },
};
export type SetupForm = Exclude<keyof typeof FORMS, "ten" | "grids">;

export function NewGamePage(
  { visitor, form, shown }: {
    visitor: Visitor;
    form: FormState;
    shown: SetupForm[];
  },
): Html {
  const { w } = visitor;
  const titles = {
    ...w.welcome,
    grids: w.grids.title,
    ten: w.levels.ten,
    arcade: w.form.forPoints,
  };
  // A refused form comes back alone. Otherwise these two stand with the custom board.
  const names = shown.includes("custom") && !form.mistake
    ? ["grids" as const, "ten" as const, ...shown]
    : shown;
  return (
    <ColumnPage
      visitor={visitor}
      heading={w.form.title}
      form={form}
      fields={names.flatMap((name) => FORMS[name].fields)}
      title={form.mistake?.sentence ?? w.form.title}
      scripts={["echo"]}
    >
      {names.map((name) => (
        <section id={name} class="card">
          <h2>{titles[name]}</h2>
          {FORMS[name].Form({ w, form })}
        </section>
      ))}
    </ColumnPage>
  );
}

/** The variants that are played for points, as a list of games offers them. */
export function scoredOffers(
  w: Words,
): { mode: string; title: string; about: string }[] {
  return VARIANTS.flatMap((variant) => {
    const offer = variantView({ variant }).offer?.(w);
    return offer ? { mode: variant.name, ...offer } : [];
  });
}

function GridsForm({ w, form }: FormProps): Html {
  return (
    <form class="stack" method="post" action="/games">
      <p>{w.grids.about}</p>
      <GridCards w={w} form={form} />
      <DealCards w={w} form={form} />
      <div class="actions">
        {MAIN_LEVELS.map((level) => (
          <button type="submit" name="level" value={level}>
            {w.grids.play(w.levels[level])}
          </button>
        ))}
      </div>
    </form>
  );
}

function TenForm({ w, form }: FormProps): Html {
  return (
    <form class="stack" method="post" action="/games">
      <p>{w.form.tenAbout}</p>
      <div class="actions">
        <button type="submit" name="level" value="ten">{w.form.playTen}</button>
        <Checkbox form={form} name="no_guess" label={w.form.noGuess} />
      </div>
    </form>
  );
}

/** One form for all scored variants: which one, the player's name, and the time limit. */
function ScoredForm({ w, form }: FormProps): Html {
  const cards = scoredOffers(w).map(({ mode, ...words }) => ({
    value: mode,
    ...words,
  }));
  return (
    <form class="stack" method="post" action="/games">
      <div class="levels" role="radiogroup" aria-label={w.form.mode}>
        <RadioCards form={form} name="mode" cards={cards} />
      </div>
      <p id="why-name" class="note">{w.form.whyName}</p>
      <FieldMistake form={form} of={["name"]} />
      <div class="inline">
        <NameField
          form={form}
          label={w.form.name}
          describedBy="why-name"
          required
          autofocus
        />
        <button type="submit" class="primary">{w.form.start}</button>
      </div>
      <Checkbox form={form} name="limit" value="none" label={w.relaxed} />
    </form>
  );
}

function CustomForm({ w, form }: FormProps): Html {
  return (
    <form class="stack" method="post" action="/games">
      <Hidden values={{ level: "custom" }} />
      <FieldMistake form={form} of={SIZE_FIELDS} />
      <SizeFields w={w} form={form} />
      <div class="inline">
        <GridChoice w={w} form={form} />
        <DealChoice w={w} form={form} />
      </div>
      <Checkbox form={form} name="chain" label={w.form.chain} />
      <div class="actions">
        <button type="submit" class="primary">{w.form.start}</button>
        <p class="note">{w.form.unranked}</p>
      </div>
    </form>
  );
}

function ImportForm({ w, form }: FormProps): Html {
  return (
    <form
      class="stack"
      method="post"
      action="/games"
      enctype="multipart/form-data"
    >
      <Hidden values={{ bring: true }} />
      <p class="note">{w.form.boardHint + w.space + w.boards.links}</p>
      <FieldMistake form={form} of={["board"]} />
      <label class="field">
        {w.form.board}
        <textarea
          name="board"
          rows={7}
          wrap="off"
          spellcheck={false}
          autocapitalize="off"
          {...mistakeAttributes(form, "board")}
        >
          {/* HTML drops one leading line break, which would shift the lines. */}
          {`\n${textOf(form, "board")}`}
        </textarea>
      </label>
      <FieldMistake form={form} of={["file"]} />
      <label class="field">
        {w.boards.file}
        <input type="file" name="file" {...mistakeAttributes(form, "file")} />
      </label>
      <FieldMistake form={form} of={["name"]} />
      <div class="inline">
        <Choice form={form} name="mode" label={w.form.mode} choices={w.modes} />
        <NameField form={form} label={w.form.nameIfArcade} />
      </div>
      <Checkbox form={form} name="chain" label={w.form.chain} />
      <Checkbox form={form} name="limit" value="none" label={w.relaxed} />
      <div class="actions">
        <button type="submit" class="primary">{w.boards.play}</button>
        <button type="submit" formaction="/replays">
          {w.recordings.watch}
        </button>
        <a href="/replays">{w.recordings.title}</a>
      </div>
      <p class="note">{w.form.unranked}</p>
    </form>
  );
}
