import { CodeButton } from "../accounts/devices.tsx";
import { BackToGame } from "../parts/back-to-game.tsx";
import { ColumnPage } from "../parts/column-page.tsx";
import {
  Checkbox,
  Choice,
  type Choices,
  FieldMistake,
  type FormState,
  Hidden,
  mistakeAttributes,
  SIZE_FIELDS,
  SizeFields,
  textOf,
} from "../parts/fields.tsx";
import type { Html } from "../parts/html.ts";
import { Icon } from "../parts/icon.tsx";
import { KEY_ACTIONS, KEY_PRESETS } from "../parts/keys.ts";
import { CELL_PX, LONG_PRESS_MS } from "../parts/settings.ts";
import type { Visitor } from "../parts/visitor.ts";
import { CATALOGUES, LANGUAGES } from "../words/languages.ts";

export const SETTINGS_NEWS = ["saved", "sizeSaved", "erased"] as const;

const FIELDS_WITH_MISTAKES = [
  ...SIZE_FIELDS,
  ...KEY_ACTIONS.map((action) => `key_${action}`),
  "time_zone",
  "confirm",
];

export function SettingsPage({ visitor, form, done, autoName, game }: {
  visitor: Visitor;
  form: FormState;
  done?: typeof SETTINGS_NEWS[number];
  /** The game to go back to. */
  game?: string;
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
      icon="settings"
      form={form}
      fields={FIELDS_WITH_MISTAKES}
      news={done && s[done]}
    >
      {done && (
        <p class="done">
          <span id="done">{s[done]}</span>{" "}
          <BackToGame w={w} game={game} autofocus aria-describedby="done" />
        </p>
      )}
      {!done && game && (
        <p>
          <BackToGame w={w} game={game} />
        </p>
      )}
      <form class="settings" method="post" action="/settings">
        <Hidden values={{ whole: true }} />
        <div class="card">
          <fieldset class="stack">
            <legend>
              <Icon name="flag" />
              {s.newGames}
            </legend>
            {choice("level", s.level, w.levels)}
            <fieldset>
              <legend class="note">{s.customSize}</legend>
              <FieldMistake form={form} of={SIZE_FIELDS} />
              <SizeFields w={w} form={form} />
            </fieldset>
            {check("no_guess", w.form.noGuess)}
            {check("chain", w.form.chain)}
          </fieldset>
        </div>
        <div class="card">
          <fieldset class="stack">
            <legend>
              <Icon name="open" />
              {s.playing}
            </legend>
            {check("question_marks", s.questionMarks)}
            {check("one_click_chords", s.oneClickChords)}
            {check("clock", s.clock)}
            {check("sound", s.sound)}
          </fieldset>
        </div>
        <div class="card">
          <fieldset class="stack">
            <legend>
              <Icon name="nudge" />
              {s.look}
            </legend>
            <div class="inline">
              {choice("cell_size", s.cellSize, [
                ...Object.entries(s.cellFits),
                ...steps(CELL_PX, 4, visitor.settings.cell_size, s.pixels),
              ])}
              {choice("skin", s.skin, s.skins)}
            </div>
            <div class="inline">
              {choice("theme", s.theme, s.themes)}
              {choice("lang", w.nav.languages, languages)}
            </div>
            <TimeZoneField visitor={visitor} form={form} />
            {check("coordinates", s.coordinates)}
            {check("fade", s.fade)}
          </fieldset>
        </div>
        <div class="card">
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
        </div>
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
        <h2>{s.keepSafe}</h2>
        <p>{s.keepSafeAbout}</p>
        <div class="actions">
          <a class="button" href="/devices#recovery">{s.getRecoveryCode}</a>
          <CodeButton kind="pairing" label={w.devices.make.pairing} />
          <a class="button" href="/devices#join">{s.enterCode}</a>
        </div>
        <a href="/devices">{w.devices.more}</a>
      </section>
      <form class="card" method="post" action="/erase">
        <h2>{s.data}</h2>
        <p>{s.dataAbout}</p>
        <FieldMistake form={form} of={["confirm"]} />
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

function TimeZoneField(
  { visitor: { w }, form }: { visitor: Visitor; form: FormState },
): Html {
  return (
    <>
      <FieldMistake form={form} of={["time_zone"]} />
      <label class="field">
        {w.settings.timeZone}
        <input
          name="time_zone"
          value={textOf(form, "time_zone")}
          placeholder="UTC"
          list="time-zones"
          autocomplete="off"
          spellcheck={false}
          {...mistakeAttributes(form, "time_zone")}
        />
      </label>
      <datalist id="time-zones">
        {Intl.supportedValuesOf("timeZone").map((zone) => (
          <option value={zone} />
        ))}
      </datalist>
    </>
  );
}

function KeyFields(
  { visitor: { w, settings }, form }: { visitor: Visitor; form: FormState },
): Html {
  return (
    <div class="key-fields">
      {KEY_ACTIONS.map((action) => (
        <>
          <FieldMistake form={form} of={[`key_${action}`]} />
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
        </>
      ))}
    </div>
  );
}
