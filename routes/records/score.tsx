import { Hono } from "hono";
import { z } from "zod";
import { tableOf } from "../../engine/rules/state.ts";
import { loadPlayer, writePlayer } from "../../store/accounts/players.ts";
import {
  isRemovedName,
  withoutRemovedName,
} from "../../store/accounts/removed-names.ts";
import type { Transaction } from "../../store/database/transaction.ts";
import type { SavedGame } from "../../store/games/game-record.ts";
import { writeGame } from "../../store/games/games.ts";
import {
  enterHallOfFame,
  tableEntryOf,
} from "../../store/records/hall-of-fame.ts";
import type { FormState } from "../../views/parts/fields.tsx";
import { EndPanel } from "../../views/play/end-panel.tsx";
import { MORPH } from "../../views/play/screen.ts";
import { Said } from "../../views/play/update.tsx";
import { standingWords } from "../../views/records/speech.ts";
import { type Ctx, type Env, transact } from "../http/context.ts";
import {
  checkbox,
  checkedForm,
  readName,
  type ShowAgain,
} from "../http/forms.ts";
import { Refused } from "../http/refusals.ts";
import { goTo, isHtmx, send } from "../http/replies.tsx";
import { ownGame } from "../play/access.ts";
import { loadScene, type Scene } from "../play/scene.ts";
import { screenOf, showGame } from "../play/show.tsx";
import { gameVersionAt, signResult } from "../play/signed-result.ts";

const scoreForm = z.object({
  name: z.string().optional(),
  /** The name that the form came filled in with. */
  offered: z.string().optional(),
  auto_enter: checkbox,
  /** Set by the end panel's form, which sends every field and stays on the game. */
  stay: checkbox,
}).transform((form, ctx) => ({
  ...form,
  name: readName(ctx, form.name) ?? z.NEVER,
}));

async function rankedWin(c: Ctx, tx: Transaction): Promise<SavedGame> {
  const saved = await ownGame(c, tx);
  const entry = await tableEntryOf(tx, saved);
  if (saved.isRemoved) throw new Refused(409, (w) => w.leaderboard.rowRemoved);
  // A round enters under the name that it was started with, unless that was removed.
  const { variant, name } = saved.game.options;
  if (!entry || (variant.scored && name !== undefined)) {
    throw new Refused(409, (w) => w.errors.notRanked);
  }
  if (entry.standing === "barred") {
    throw new Refused(409, (w) => w.leaderboard.barred);
  }
  return saved;
}

async function sendEndPanel(
  c: Ctx,
  scene: Scene,
  said: string,
  naming?: FormState,
  status?: 400 | 413,
): Promise<Response> {
  const screen = await screenOf(c, scene);
  return send(
    c,
    <>
      <EndPanel
        screen={screen}
        endFacts={scene.endFacts}
        naming={naming}
        swap={MORPH}
      />
      <Said text={said} />
    </>,
    status,
  );
}

const showAgain: ShowAgain = async (c, naming, status) => {
  const scene = await transact(
    c,
    async (tx) => loadScene(c, tx, await rankedWin(c, tx)),
  );
  return isHtmx(c)
    ? sendEndPanel(c, scene, naming.mistake.sentence, naming, status)
    : showGame(c, scene, { naming, status });
};

export const scoreRoutes = new Hono<Env>().post(
  "/games/:id/score",
  checkedForm(scoreForm, showAgain),
  async (c) => {
    const { name, offered, stay, auto_enter } = c.req.valid("form");
    const scene = await transact(c, async (tx) => {
      const saved = await rankedWin(c, tx);
      const stored = await loadPlayer(tx, saved.player);
      // A name that the player types again is their choice; only a bar stops that.
      if (name === offered && isRemovedName(stored, name)) return undefined;
      const player = withoutRemovedName(stored, name);
      const isAuto = auto_enter ?? (!stay && player.autoName !== undefined);
      const autoName = isAuto ? name : undefined;
      writePlayer(tx, saved.player, { ...player, name, autoName });
      const entered = await enterHallOfFame(tx, saved, name);
      writeGame(tx, entered, saved);
      return await loadScene(c, tx, entered);
    });
    const caller = c.get("caller");
    if (!scene) {
      const mistake = {
        field: "name",
        sentence: caller.w.leaderboard.nameRemoved,
      };
      return showAgain(c, { values: { auto_enter }, mistake }, 400);
    }
    const { saved: { id, game }, endFacts: { entry } = {} } = scene;
    if (!stay || !entry) return goTo(c, `/leaderboard?table=${tableOf(game)}`);
    const said = standingWords(caller.w, entry);
    if (isHtmx(c)) return sendEndPanel(c, scene, said);
    const flash = signResult(
      caller,
      gameVersionAt(id, game, c.get("services").now()),
      { said },
    );
    return goTo(c, `/games/${id}?said=${flash}`);
  },
);
