import { CodeButton } from "../accounts/devices.tsx";
import { ColumnPage } from "../parts/column-page.tsx";
import {
  Checkbox,
  Choice,
  type Choices,
  type FormState,
  Hidden,
  mistakeAttributes,
  SizeFields,
  textOf,
} from "../parts/fields.tsx";
import type { Html } from "../parts/html.ts";
import { KEY_ACTIONS, KEY_PRESETS } from "../parts/keys.ts";
import { CELL_PX, LONG_PRESS_MS } from "../parts/settings.ts";
import type { Visitor } from "../parts/visitor.ts";
import { CATALOGUES, LANGUAGES } from "../words/languages.ts";

export function SettingsPage({ visitor, form, done, autoName }: {
  visitor: Visitor;
  form: FormState;
  done?: "saved" | "erased";
  /** The name under which new bests enter the hall of fame automatically. */
  autoName?: string;
}): Html {
  const { w } = visitor;
  const s = w.settings;
  const languages = Object.fromEntries([
    ["auto", s.automatic],
    ...LANGUAGES.map((code) => [code, CATALOGUES[code].ownName]),
  ]);
  const check = (name: string, label: string): Html => (
    <Checkbox form={form} name={name} label={label} />
  );
  const choice = (
    name: string,
    label: string,
    choices: Choices,
  ): Html => <Choice form={form} name={name} label={label} choices={choices} />;
  return (
    <ColumnPage
      visitor={visitor}
      heading={w.nav.settings}
      form={form}
      news={done && s[done]}
    >
      {done && (
        <p class="done">
          <span id="done">{s[done]}</span>{" "}
          <a href="/" autofocus aria-describedby="done">{w.goodbye.back}</a>
        </p>
      )}
      <form class="card" method="post" action="/settings">
        <Hidden values={{ whole: true }} />
        <fieldset class="stack">
          <legend>{s.newGames}</legend>
          {choice("level", s.level, w.levels)}
          <fieldset>
            <legend class="note">{w.welcome.custom}</legend>
            <SizeFields w={w} form={form} />
          </fieldset>
          {check("no_guess", w.form.noGuess)}
          {check("chain", w.form.chain)}
        </fieldset>
        <fieldset class="stack">
          <legend>{s.playing}</legend>
          {check("question_marks", s.questionMarks)}
          {check("one_click_chords", s.oneClickChords)}
          {check("clock", s.clock)}
          {check("sound", s.sound)}
        </fieldset>
        <fieldset class="stack">
          <legend>{s.look}</legend>
          <div class="inline">
            {choice("cell_size", s.cellSize, [
              ...Object.entries(s.cellFits),
              ...steps(CELL_PX, 4, visitor.settings.cell_size, s.pixels),
            ])}
            {choice("skin", s.skin, s.skins)}
            {choice("theme", s.theme, s.themes)}
            {choice("lang", w.nav.languages, languages)}
          </div>
          {check("coordinates", s.coordinates)}
          {check("fade", s.fade)}
        </fieldset>
        <details open={form.mistake?.field === "long_press"}>
          <summary>{s.touch}</summary>
          <div class="stack">
            {choice(
              "long_press",
              s.longPress,
              steps(
                LONG_PRESS_MS,
                50,
                visitor.settings.long_press,
                s.milliseconds,
              ),
            )}
            {check("vibrate", s.vibrate)}
            {check("tap_flags", s.tapFlags)}
          </div>
        </details>
        <details open={form.mistake?.field.startsWith("key")}>
          <summary>{w.game.keys}</summary>
          <div class="stack">
            {choice("keys", s.keyPreset, s.keyPresets)}
            {check("hover_keys", s.hoverKeys)}
            <p class="note">{s.ownKeys}</p>
            <KeyFields visitor={visitor} form={form} />
          </div>
        </details>
        <div class="actions">
          <button type="submit" class="primary">{s.save}</button>
        </div>
      </form>
      {autoName && (
        <form class="card actions" method="post" action="/settings">
          <Hidden values={{ auto_enter: "off" }} />
          <p>
            {s.autoName} <bdi>{autoName}</bdi>
          </p>
          <button type="submit">{s.askEachTime}</button>
        </form>
      )}
      <section class="card">
        <h2>{w.devices.title}</h2>
        <p>{w.devices.about}</p>
        <div class="actions">
          <CodeButton kind="pairing" label={w.devices.make.pairing} />
          <a href="/devices">{w.devices.more}</a>
        </div>
      </section>
      <form class="card" method="post" action="/erase">
        <h2>{s.data}</h2>
        <p>{s.dataAbout}</p>
        <div class="actions">
          {check("confirm", s.confirm)}
          <button type="submit" class="danger">{s.erase}</button>
        </div>
      </form>
    </ColumnPage>
  );
}

/** The multiples of `step` as choices, and the saved value if it is not one. */
function steps(
  { least, most }: { least: number; most: number },
  step: number,
  present: unknown,
  words: (value: number) => string,
): [string, string][] {
  return Array.from({ length: most - least + 1 }, (_, i) => least + i)
    .filter((value) => value % step === 0 || value === present)
    .map((value) => [String(value), words(value)]);
}

function KeyFields(
  { visitor: { w, settings }, form }: { visitor: Visitor; form: FormState },
): Html {
  return (
    <div class="key-fields">
      {KEY_ACTIONS.map((action) => (
        <label class="field">
          <input
            name={`key_${action}`}
            value={textOf(form, `key_${action}`)}
            placeholder={KEY_PRESETS[settings.keys][action]}
            autocomplete="off"
            autocapitalize="off"
            {...mistakeAttributes(form, `key_${action}`)}
          />
          {w.keys[action]}
        </label>
      ))}
    </div>
  );
}
