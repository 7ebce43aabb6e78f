import { Hono } from "hono";
import { z } from "zod";
import { playerOfDamagedLink } from "../../store/accounts/damaged.ts";
import { erasePlayer } from "../../store/accounts/erase.ts";
import { loadPlayer, writePlayer } from "../../store/accounts/players.ts";
import { skipIfDamaged } from "../../store/database/record.ts";
import { type FormState, SIZE_FIELDS } from "../../views/parts/fields.tsx";
import { clashIn, keysOf } from "../../views/parts/keys.ts";
import type { Settings } from "../../views/parts/settings.ts";
import { SETTINGS_NEWS, SettingsPage } from "../../views/site/settings.tsx";
import { changeSettings, startAfresh } from "../http/caller.ts";
import { type Env, runner, transact } from "../http/context.ts";
import {
  checkbox,
  checkedForm,
  complain,
  type ShowAgain,
} from "../http/forms.ts";
import { UNKNOWN_PLAYER } from "../http/recognition.ts";
import { goTo, page } from "../http/replies.tsx";
import { DEFAULT_SETTINGS } from "../http/settings-cookie.ts";
import { lastGame } from "./last-game.ts";
import { changedBy, settingsForm } from "./settings-form.ts";

const eraseForm = z.object({ confirm: checkbox }).transform((form, ctx) =>
  form.confirm || complain(ctx, "confirm", (w) => w.problems.confirm)
);

/** The form's fields, as the settings fill them. */
function valuesOf(settings: Settings): FormState["values"] {
  const keys = Object.entries(settings.own_keys)
    .map(([action, key]) => [`key_${action}`, key]);
  return { ...settings, ...Object.fromEntries(keys) };
}

const showAgain: ShowAgain = (c, { values, mistake }, status) => {
  const visitor = c.get("caller");
  const kept = values.whole
    ? values
    : { ...valuesOf(visitor.settings), ...values };
  const form = { values: kept, mistake };
  return page(c, <SettingsPage visitor={visitor} form={form} />, status);
};

export const settingsRoutes = new Hono<Env>()
  .get("/settings", async (c) => {
    const visitor = c.get("caller");
    const done = SETTINGS_NEWS
      .find((each) => each === c.req.query("done"));
    const form = { values: valuesOf(visitor.settings) };
    // A damaged player must still be able to come here, and erase it.
    const player = await transact(c, (tx) => loadPlayer(tx, visitor.player))
      .catch(skipIfDamaged);
    return page(
      c,
      <SettingsPage
        {...{ visitor, form, done }}
        autoName={player?.autoName}
        game={await lastGame(c)}
      />,
    );
  })
  .post("/settings", checkedForm(settingsForm, showAgain), async (c) => {
    const { w, player: id, settings: old } = c.get("caller");
    const form = c.req.valid("form");
    const settings = changedBy(old, form);
    const clash = clashIn(keysOf(settings));
    if (clash) {
      const [field = clash[0]] = clash.filter((each) =>
        settings.own_keys[each]
      );
      const key = keysOf(settings)[field].toUpperCase();
      const sentence = w.problems.keyClash(
        key,
        clash.map((each) => w.keys[each]),
      );
      const mistake = { field: `key_${field}`, sentence };
      return showAgain(c, { values: await c.req.parseBody(), mistake }, 400);
    }
    if (form.auto_enter === false) {
      await transact(c, async (tx) => {
        const { autoName, ...player } = await loadPlayer(tx, id);
        if (autoName) writePlayer(tx, id, player);
      }).catch(skipIfDamaged);
    }
    changeSettings(c, settings);
    const isSizeUnused = settings.level !== "custom" &&
      SIZE_FIELDS.some((name) => settings[name] !== old[name]);
    return goTo(c, `/settings?done=${isSizeUnused ? "sizeSaved" : "saved"}`);
  })
  .get("/erase", (c) => goTo(c, "/settings"))
  .post("/erase", checkedForm(eraseForm, showAgain), async (c) => {
    const caller = c.get("caller");
    const player = caller.player === UNKNOWN_PLAYER
      ? await playerOfDamagedLink(runner(c), caller.browser)
      : caller.player;
    if (player) await erasePlayer(runner(c), player, caller.former);
    startAfresh(c);
    changeSettings(c, DEFAULT_SETTINGS);
    return goTo(c, "/settings?done=erased");
  });
