import { LEVEL_NAMES } from "../../../engine/rules/levels.ts";
import { GridChoice } from "../../parts/classic-choices.tsx";
import {
  Choice,
  FieldMistake,
  type FormState,
  SIZE_FIELDS,
  SizeFields,
  textOf,
} from "../../parts/fields.tsx";
import type { Html } from "../../parts/html.ts";
import type { Words } from "../../words/en.ts";

export function TeamForm({ w, form }: { w: Words; form: FormState }): Html {
  const say = w.team;
  const levels = [...LEVEL_NAMES, "custom" as const]
    .map((level): [string, string] => [level, w.levels[level]]);
  return (
    <>
      <Choice
        form={form}
        name="level"
        label={w.settings.level}
        choices={levels}
      />
      <p class="note">{say.rule}</p>
      <details open={textOf(form, "level") === "custom"}>
        <summary>{say.moreChoices}</summary>
        <div class="stack">
          <FieldMistake form={form} of={SIZE_FIELDS} />
          <SizeFields w={w} form={form} />
          <p class="note">{say.sizeNote}</p>
          <GridChoice w={w} form={form} />
          <Choice
            form={form}
            name="no_guess"
            label={say.guessing}
            choices={say.deals}
          />
        </div>
      </details>
      <div class="actions">
        <button type="submit" class="primary">{say.start}</button>
      </div>
    </>
  );
}
