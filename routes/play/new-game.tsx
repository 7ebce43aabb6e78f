import { Hono } from "hono";
import { z } from "zod";
import { parseCommands } from "../../engine/commands/parse.ts";
import { MAX_BOARD_BYTES } from "../../engine/formats/read.ts";
import type { Options } from "../../engine/rules/game.ts";
import { difficultyOf, isNoGuess } from "../../engine/rules/source.ts";
import { VARIANTS } from "../../engine/variants/variants.ts";
import { loadPlayer } from "../../store/accounts/players.ts";
import { receiptFor } from "../../store/games/senders.ts";
import type { FormState } from "../../views/parts/fields.tsx";
import { type Settings, usualOptions } from "../../views/parts/settings.ts";
import { NewGamePage, type SetupForm } from "../../views/play/new-game.tsx";
import { misreadingWords } from "../../views/play/speech/report.ts";
import { VOCABULARY } from "../../views/words/languages.ts";
import { MAX_FORM_BYTES } from "../http/body.ts";
import { changeSettings, renewCookies } from "../http/caller.ts";
import { type Ctx, type Env, transact } from "../http/context.ts";
import {
  checkbox,
  checkedForm,
  optional,
  type ShowAgain,
  wholeNumber,
} from "../http/forms.ts";
import { Refused } from "../http/refusals.ts";
import { goTo, isHtmx, page } from "../http/replies.tsx";
import { pathToPuzzle } from "../learn/puzzles.ts";
import { sittingBeside } from "../records/sitting.ts";
import { GAME_ID, isOwnInProgress } from "./access.ts";
import { earlierField, keyFitsEarlier, parseBatches } from "./batches.ts";
import { playPost } from "./play-post.ts";
import { sendNewGame, statusOf } from "./results.ts";
import { setSettingsHeader } from "./settings-header.ts";
import { readWanted, setupFields } from "./setup.ts";
import { gameIdFor, newGameId } from "./start.ts";

const gameForm = setupFields.extend({
  key: optional(z.string()),
  leaves: optional(z.string().regex(GAME_ID)),
  /** If that game is in progress, the player is to be asked first. */
  ask: checkbox,
  /** The first moves. */
  command: optional(z.string()),
  earlier: earlierField,
  /** The page shows a blank board already, and wants the rest of the game. */
  seen: optional(wholeNumber),
  /** The setting of that name, when the form was filled in from the settings. */
  level_saves: optional(wholeNumber),
  /** The player picked the form's `level`, so that stands whatever was saved. */
  level_picked: checkbox,
}).refine(keyFitsEarlier, { path: ["key"] }).transform(async (form, ctx) => ({
  ...form,
  wanted: await readWanted(form, ctx) ?? z.NEVER,
}));

/** The game to deal in place of the form's, if a level was saved after it was drawn. */
function optionsSavedSince(
  form: z.output<typeof gameForm>,
  settings: Settings,
): Options | undefined {
  const { level_saves = settings.level_saves, level, level_picked } = form;
  if (level_saves === settings.level_saves) return undefined;
  return usualOptions(settings, level_picked ? level : undefined);
}

/** The key of a post's first batch, which is the one that names the game. */
function firstKey(key: string, earlier: readonly string[] = []): string {
  if (earlier.length === 0) return key;
  return key.replace(/\d+$/, (count) => String(Number(count) - earlier.length));
}

function isScoredMode(typed: unknown): boolean {
  return VARIANTS.some(({ name, scored }) => name === typed && scored);
}

/** The form that a refused post came from. */
function refusedForm({ values, mistake }: Required<FormState>): SetupForm {
  const isUpload = ["", "board", "file"].includes(mistake.field);
  if (isUpload || values.bring || values.board) return "bring";
  return isScoredMode(values.mode) ? "arcade" : "custom";
}

const showAgain: ShowAgain = (c, form, status) => {
  const visitor = c.get("caller");
  const shown = [refusedForm(form)];
  const html = <NewGamePage visitor={visitor} form={form} shown={shown} />;
  return page(c, html, status);
};

export const newGameRoutes = new Hono<Env>()
  .get("/new", async (c) => {
    const caller = c.get("caller");
    const { name } = await transact(c, (tx) => loadPlayer(tx, caller.player));
    const { mode, limit, grid, deal } = c.req.query();
    const asked = { mode, limit, grid, ...deal && { deal } };
    const form = { values: { ...caller.settings, name, ...asked } };
    const shown: SetupForm[] = isScoredMode(mode)
      ? ["arcade"]
      : ["custom", "bring"];
    return page(c, <NewGamePage visitor={caller} form={form} shown={shown} />);
  })
  .get("/games", (c) => goTo(c, "/new"))
  .post(
    "/games",
    checkedForm(gameForm, showAgain, MAX_BOARD_BYTES + MAX_FORM_BYTES),
    async (c) => {
      const form = c.req.valid("form");
      const { key, leaves, ask, puzzle } = form;
      if (puzzle) return goTo(c, await pathToPuzzle(c, puzzle, leaves));
      const newer = optionsSavedSince(form, c.get("caller").settings);
      const wanted = newer ? { options: newer } : form.wanted;
      // The page's blank board, and the first moves on it, were for another game.
      const { command, earlier, seen }: Partial<typeof form> = newer
        ? {}
        : form;
      if (ask && leaves && await isOwnInProgress(c, leaves)) {
        return goTo(c, `/games/${leaves}?ask=start`);
      }
      const id = key
        ? gameIdFor(c.get("caller"), firstKey(key, form.earlier), wanted)
        : newGameId();
      const own = command ? parseCommands(command, VOCABULARY) : [];
      const batches = parseBatches(earlier, own);
      const receipt = receiptFor(key ?? id, []);
      const post = { id, receipt, mayOverlap: earlier !== undefined };
      const played = "why" in batches
        ? batches
        : await playPost(c, { ...post, batches }, { id, wanted, leaves });
      if ("why" in played) {
        throw new Refused(statusOf(played), (w) => misreadingWords(w, played));
      }
      rememberLevel(c, played.view.options);
      if (!isHtmx(c) || seen === undefined) return goTo(c, `/games/${id}`);
      renewCookies(c);
      setSettingsHeader(c);
      c.header("HX-Replace-Url", `/games/${id}`);
      // Only now has the game that was left ended, and so joined the list.
      const sitting = await transact(
        c,
        (tx) => sittingBeside(tx, played.saved),
      );
      return sendNewGame(c, { ...played, sitting });
    },
  );

function rememberLevel(c: Ctx, options: Options): void {
  const { variant, source, level, width, height, mines } = options;
  if (source.kind !== "dealt" || difficultyOf(options) || variant.scored) {
    return;
  }
  // The usual game stays on squares, but the face now deals another like this one.
  if (options.grid) return changeSettings(c, { level_is_new: false });
  changeSettings(c, {
    level,
    ...level === "custom" && { width, height, mines },
    no_guess: isNoGuess(options),
    level_is_new: false,
  });
}
