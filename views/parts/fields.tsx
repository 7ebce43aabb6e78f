import { LEVEL_NAMES } from "../../engine/rules/levels.ts";
import type { Words } from "../words/en.ts";
import type { Html } from "./html.ts";

/** What is wrong with a form, and where. */
type Mistake = { readonly field: string; readonly sentence: string };

/** What a form shows: its first values, or what was typed and refused. */
export type FormState = {
  readonly values: Readonly<Record<string, unknown>>;
  readonly mistake?: Mistake;
};

type FieldProps = { form: FormState; name: string; label: string };

export function textOf(form: FormState, name: string): string {
  const value = form.values[name];
  return typeof value === "string" || typeof value === "number"
    ? String(value)
    : "";
}

/** Puts the focus on the field at fault, and has its mistake read out. */
export function mistakeAttributes(
  form: FormState,
  name: string,
): Record<string, unknown> {
  return form.mistake?.field === name
    ? { autofocus: true, "aria-invalid": "true", "aria-describedby": "mistake" }
    : {};
}

export function MistakeNote({ form }: { form: FormState }): Html | null {
  return form.mistake
    ? <p id="mistake" class="mistake">{form.mistake.sentence}</p>
    : null;
}

/** The form's mistake, if it is in one of these fields. Put it right above them. */
export function FieldMistake(
  { form, of }: { form: FormState; of: readonly string[] },
): Html | null {
  return of.includes(form.mistake?.field ?? "")
    ? <MistakeNote form={form} />
    : null;
}

export const SIZE_FIELDS = ["width", "height", "mines"] as const;

export function NameField(
  props: {
    form: FormState;
    label: string;
    required?: true;
    autofocus?: boolean;
    describedBy?: string;
  },
): Html {
  return (
    <label class="field">
      {props.label}
      <input
        name="name"
        value={textOf(props.form, "name")}
        autocomplete="nickname"
        dir="auto"
        required={props.required}
        autofocus={props.autofocus}
        aria-describedby={props.describedBy}
        {...mistakeAttributes(props.form, "name")}
      />
    </label>
  );
}

export function SizeFields({ w, form }: { w: Words; form: FormState }): Html {
  return (
    <div class="sizes">
      {SIZE_FIELDS.map((name) => (
        <label class="field">
          {w.form[name]}
          <input
            name={name}
            inputmode="numeric"
            value={textOf(form, name)}
            {...mistakeAttributes(form, name)}
          />
        </label>
      ))}
    </div>
  );
}

export function Checkbox(
  { form, name, label, value = "on" }: FieldProps & { value?: string },
): Html {
  const given = form.values[name];
  return (
    <label class="check">
      <input
        type="checkbox"
        name={name}
        value={value}
        checked={given === true || given === value}
        {...mistakeAttributes(form, name)}
      />
      {label}
    </label>
  );
}

/** Values and their labels. Use pairs if some are numbers, which an object reorders. */
export type Choices = Readonly<Record<string, string>> | [string, string][];

export function Choice(
  { form, name, label, choices }: FieldProps & { choices: Choices },
): Html {
  const pairs = Array.isArray(choices) ? choices : Object.entries(choices);
  return (
    <label class="field">
      {label}
      <select name={name} {...mistakeAttributes(form, name)}>
        {pairs.map(([value, text]) => (
          <option value={value} selected={textOf(form, name) === value}>
            {text}
          </option>
        ))}
      </select>
    </label>
  );
}

export function LevelChoice(
  { w, ...field }: Omit<FieldProps, "name"> & { w: Words },
): Html {
  const levels = LEVEL_NAMES.map((level) => [level, w.levels[level]]);
  return (
    <Choice
      {...field}
      name="level"
      choices={Object.fromEntries(levels)}
    />
  );
}

type HiddenValues = Record<string, string | number | boolean | undefined>;

export function Hidden({ values }: { values: HiddenValues }): Html {
  return (
    <>
      {Object.entries(values).filter(([, value]) => value).map(
        ([name, value]) => (
          <input
            type="hidden"
            name={name}
            value={value === true ? "on" : String(value)}
          />
        ),
      )}
    </>
  );
}
