import { isDeepStrictEqual } from "node:util";
import { z } from "zod";
import { BINDABLE_KEY, KEY_ACTIONS } from "../../views/parts/keys.ts";
import { type Settings, usualOptions } from "../../views/parts/settings.ts";
import { isTimeZone } from "../../views/words/time-zones.ts";
import { checkbox, complain, readShape, shapeFields } from "../http/forms.ts";
import { CHOICES, SWITCHES } from "../http/settings-cookie.ts";

// A browser leaves out the boxes that are not ticked. `whole` says that this is
// the whole form; any other post changes only the settings that it names.
const ALL_OFF = Object.fromEntries(SWITCHES.map((name) => [name, false]));

const switches = z.object(
  Object.fromEntries(SWITCHES.map((name) => [name, checkbox])),
);

const ownKeys = z.object(
  Object.fromEntries(
    KEY_ACTIONS.map((action) => [`key_${action}`, z.string().optional()]),
  ),
).transform((form, ctx) => {
  const typed = KEY_ACTIONS.flatMap((action) => {
    const key = form[`key_${action}`]?.normalize("NFKC").trim().toLowerCase();
    if (key && !BINDABLE_KEY.test(key)) {
      complain(ctx, `key_${action}`, (w) => w.problems.key);
    }
    return key === undefined ? [] : [[action, key] as const];
  });
  return { typedKeys: Object.fromEntries(typed) };
});

const choices = z
  .object({ ...CHOICES, ...shapeFields, whole: checkbox, auto_enter: checkbox })
  .partial()
  .transform(({ width, height, mines, ...rest }, ctx) => {
    const size = [width, height, mines];
    const isSized = size.some((each) => each) || !size.includes(undefined);
    return { ...rest, ...isSized && readShape(ctx, { width, height, mines }) };
  });

const timeZone = z.object({ time_zone: z.string().optional() })
  .transform(({ time_zone }, ctx) => {
    const typedZone = time_zone?.trim().replaceAll(" ", "_");
    if (typedZone && !isTimeZone(typedZone)) {
      complain(ctx, "time_zone", (w) => w.problems.timeZone);
    }
    return { typedZone };
  });

export const settingsForm = choices.and(switches).and(ownKeys).and(timeZone);

/** The settings as a post leaves them. An emptied key or zone is unset again. */
export function changedBy(
  old: Settings,
  { whole, typedKeys, typedZone, auto_enter: _, ...named }: z.output<
    typeof settingsForm
  >,
): Settings {
  const given = Object.entries(named).filter(([, value]) =>
    value !== undefined
  );
  const keys = Object.entries({ ...old.own_keys, ...typedKeys });
  const settings = {
    ...old,
    ...whole && ALL_OFF,
    ...Object.fromEntries(given),
    ...typedZone !== undefined && { time_zone: typedZone || undefined },
    own_keys: Object.fromEntries(keys.filter(([, key]) => key !== "")),
  };
  const isSameGame = isDeepStrictEqual(
    usualOptions(old),
    usualOptions(settings),
  );
  return isSameGame
    ? settings
    : { ...settings, level_is_new: true, level_saves: old.level_saves + 1 };
}
