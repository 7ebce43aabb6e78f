import { Hono } from "hono";
import { z } from "zod";
import { TOOLS } from "../../engine/commands/command.ts";
import {
  type Misreading,
  parseClick,
  parseCommands,
} from "../../engine/commands/parse.ts";
import type { TurnEvent } from "../../engine/commands/turn.ts";
import { isReward } from "../../engine/rules/move.ts";
import { receiptFor } from "../../store/games/senders.ts";
import type { FormState } from "../../views/parts/fields.tsx";
import type { Settings } from "../../views/parts/settings.ts";
import { CommandBox } from "../../views/play/command-box.tsx";
import { buttonFor } from "../../views/play/buttons.ts";
import { MORPH } from "../../views/play/screen.ts";
import { misreadingWords } from "../../views/play/speech/report.ts";
import { Said } from "../../views/play/update.tsx";
import { VOCABULARY } from "../../views/words/languages.ts";
import { type Ctx, type Env, transact } from "../http/context.ts";
import { checkbox, checkedForm, optional, wholeNumber } from "../http/forms.ts";
import { goTo, isHtmx, send } from "../http/replies.tsx";
import { gameId, isOwnInProgress } from "./access.ts";
import { earlierField, keyFitsEarlier, parseBatches } from "./batches.ts";
import { type PlayedPost, playPost, type Post } from "./play-post.ts";
import { redirectToGame, sendChanges, statusOf } from "./results.ts";
import { ownScene } from "./scene.ts";
import { setSettingsHeader } from "./settings-header.ts";
import { screenOf, showGame } from "./show.tsx";
import { gameIdFor } from "./start.ts";

const moveFields = z.object({
  command: optional(z.string()),
  cell: optional(z.string()),
  tool: optional(z.enum(TOOLS)),
  /** From a plain page: the cell whose block it showed, for a tool that is aimed first. */
  aimed: optional(z.string()),
  /** The chosen tool, from a form that does not hold the switch. */
  keep: optional(z.enum(TOOLS)),
  zoom: checkbox,
  whole: checkbox,
  key: optional(z.string()),
  seen: optional(wholeNumber),
  saw: optional(wholeNumber),
  earlier: earlierField,
  /** The command came from a button, and not from the command box. */
  button: optional(z.string()),
  /** If the game is in progress, the player is to be asked first. */
  ask: checkbox,
}).refine(keyFitsEarlier, { path: ["key"] });
type MoveForm = z.infer<typeof moveFields>;

export const moveRoutes = new Hono<Env>().post(
  "/games/:id/moves",
  checkedForm(moveFields, showAgain),
  async (c) => {
    const form = c.req.valid("form");
    const id = gameId(c.req.param("id"));
    if (form.ask && await isOwnInProgress(c, id)) {
      const asked = buttonFor(form.command ?? "") ?? "end";
      return goTo(c, `/games/${id}?ask=${asked}&${pageStateOf(form)}`);
    }
    if (needsAiming(form)) {
      const query = new URLSearchParams({ tool: "bomb", at: form.cell ?? "" });
      return goTo(c, `/games/${id}?${query}`);
    }
    const post = parsePost(id, form, c.get("caller").settings);
    if ("why" in post) return showUnreadCommand(c, form, post);
    const played = await playPost(c, post);
    if ("why" in played) return showUnreadCommand(c, form, played);
    if (played.events.some(needsPracticeCopy)) return undoInCopy(c, played);
    if (!isHtmx(c)) return redirectToGame(c, played, pageStateOf(form));
    setSettingsHeader(c);
    return sendChanges(c, played);
  },
);

/** Without script, the first click with the bomb only shows where it would fall. */
function needsAiming({ tool, cell, aimed, command }: MoveForm): boolean {
  return tool === "bomb" && command === undefined && aimed !== undefined &&
    aimed !== cell;
}

function needsPracticeCopy(event: TurnEvent): boolean {
  return event.kind === "refused" && event.why === "result-stands";
}

/**
 * Leaves a result standing, and leads to a practice game just short of it, in
 * which the rest of the post is played.
 */
async function undoInCopy(
  c: Ctx,
  { post: { batches, receipt }, saved, events }: PlayedPost,
): Promise<Response> {
  const wanted = { retry: saved.id, move: saved.game.moves };
  const id = gameIdFor(c.get("caller"), receipt.join(), wanted);
  const rest = batches.flat().slice(events.findIndex(needsPracticeCopy) + 1);
  await playPost(c, { id, batches: [rest], receipt }, { id, wanted });
  return goTo(c, `/games/${id}`);
}

function showUnreadCommand(
  c: Ctx,
  values: MoveForm,
  misreading: Misreading,
): Promise<Response> {
  const sentence = misreadingWords(c.get("caller").w, misreading);
  const mistake = { field: "command", sentence };
  return showAgain(c, { values, mistake }, statusOf(misreading));
}

function parsePost(
  id: string,
  form: MoveForm,
  settings: Settings,
): Post | Misreading {
  // The dot keeps a made-up key that ends in digits from reading as `<sender>-<n>`.
  const { key = crypto.randomUUID() + ".", command, cell, tool, seen } = form;
  const click = {
    tool: tool ?? "open",
    questionMarks: settings.question_marks,
  };
  const commands = command === undefined && cell !== undefined
    ? parseClick(cell.trim(), click)
    : parseCommands(command ?? "", VOCABULARY);
  const batches = parseBatches(form.earlier, commands);
  if ("why" in batches) return batches;
  return {
    id,
    batches,
    seen,
    saw: form.saw,
    mayOverlap: form.earlier !== undefined,
    receipt: receiptFor(key, [command, cell, tool, seen]),
  };
}

/** The tool, the zoom and the focus, which a plain form's next page is to keep. */
function pageStateOf(
  { command, cell, button, tool: chosen, keep, zoom, whole }: MoveForm,
): URLSearchParams {
  const query = new URLSearchParams();
  const reward = isReward(command ?? "") ? command : undefined;
  // A special tool goes back to Open after one use, and on a new board, where a
  // double Enter on the reward would spend a detector.
  const tool = chosen ?? keep;
  const staysChosen = tool === "flag" || (cell === undefined && !reward);
  if (tool && tool !== "open" && staysChosen) query.set("tool", tool);
  if (zoom) query.set("zoom", "on");
  if (whole) query.set("whole", "on");
  const clicked = command === undefined && cell?.normalize("NFKC").trim();
  const at = clicked ||
    (button ? reward ?? buttonFor(command ?? "") : "command");
  if (at) query.set("at", at);
  return query;
}

async function showAgain(
  c: Ctx,
  { values, mistake }: Required<FormState>,
  status: 400 | 413,
): Promise<Response> {
  const scene = await transact(c, (tx) => ownScene(c, tx));
  const typed = typeof values.command === "string" ? values.command : "";
  const said = mistake.sentence;
  if (!isHtmx(c)) {
    const tool = TOOLS.find((each) => each === (values.tool ?? values.keep));
    const flash = { said };
    return showGame(c, scene, { flash, tool, typed, at: "command", status });
  }
  const screen = await screenOf(c, scene);
  return send(
    c,
    <>
      <CommandBox screen={screen} typed={typed} swap={MORPH} />
      <Said text={said} />
    </>,
    status,
  );
}
