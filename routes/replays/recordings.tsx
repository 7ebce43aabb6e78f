// Other programs' games: importing one, finding it again, and removing it.
import { createHmac } from "node:crypto";
import { Hono } from "hono";
import { z } from "zod";
import { MAX_BOARD_BYTES } from "../../engine/formats/read.ts";
import { analyseRecording } from "../../engine/replays/analysis.ts";
import {
  gameAtStart,
  type ReadGame,
  readGame,
} from "../../engine/replays/recorded.ts";
import { changePlayer, loadPlayer } from "../../store/accounts/players.ts";
import { skipIfDamaged } from "../../store/database/record.ts";
import type { Transaction } from "../../store/database/transaction.ts";
import type { SavedRecording } from "../../store/replays/recording-record.ts";
import {
  listRecordings,
  loadRecording,
  removeRecording,
  saveRecording,
} from "../../store/replays/recordings.ts";
import { NewGamePage } from "../../views/play/new-game.tsx";
import { spectatorWords } from "../../views/play/speech/spectator.ts";
import {
  RecordingsPage,
  RemovalPage,
} from "../../views/replays/recordings.tsx";
import type { ReplaySubject } from "../../views/replays/subject.ts";
import { MAX_FORM_BYTES } from "../http/body.ts";
import { type Ctx, type Env, transact } from "../http/context.ts";
import {
  checkbox,
  checkedForm,
  complain,
  type ShowAgain,
  showOnlyMistake,
} from "../http/forms.ts";
import { Refused } from "../http/refusals.ts";
import { goTo, page } from "../http/replies.tsx";
import { inSlices } from "../http/slow-work.ts";
import { gameId } from "../play/access.ts";
import {
  complainOfBoard,
  hasFileAndText,
  importedBytes,
  importFields,
} from "../play/import-fields.ts";
import { enterSlowLaneIfHuge } from "../play/show.tsx";
import { cachedAnalysis } from "./analysis-cache.ts";
import { viewerRoutes } from "./viewer.tsx";

/** Made for each request, since reading a game counts as that request's slow work. */
function recordingForm(c: Ctx): z.ZodType<ReadGame & { bytes: Uint8Array }> {
  return importFields.transform(async (form, ctx) => {
    if (hasFileAndText(form)) {
      return complain(ctx, "file", (w) => w.boards.both);
    }
    const { field, bytes } = await importedBytes(form) ??
      { field: "file", bytes: new Uint8Array() };
    const read = await inSlices(c, readGame(bytes));
    return "problem" in read
      ? complainOfBoard(ctx, field, read.problem)
      : { ...read, bytes };
  });
}

type Upload = ReturnType<typeof checkedForm<ReturnType<typeof recordingForm>>>;

const upload: Upload = (c, next) =>
  checkedForm(recordingForm(c), showAgain, MAX_BOARD_BYTES + MAX_FORM_BYTES)(
    c,
    next,
  );

const showAgain: ShowAgain = (c, form, status) =>
  page(
    c,
    <NewGamePage visitor={c.get("caller")} form={form} shown={["bring"]} />,
    status,
  );

const removalForm = z.object({
  /** The player is to be asked first. */
  ask: checkbox,
});

function notYours(): Refused {
  return new Refused(404, (w) => w.recordings.notYours);
}

export const recordingRoutes = new Hono<Env>()
  .get("/replays", async (c) => {
    const visitor = c.get("caller");
    const listings = await transact(
      c,
      (tx) => listRecordings(tx, visitor.player),
    );
    return page(
      c,
      <RecordingsPage
        visitor={visitor}
        listings={listings}
        hasRemoved={c.req.query("done") === "removed"}
      />,
    );
  })
  .post("/replays", upload, async (c) => {
    const { bytes, facts, game } = c.req.valid("form");
    const { token, player } = c.get("caller");
    // The same file from the same browser is one recording, however often sent.
    const id = createHmac("sha256", token).update(bytes).digest("hex")
      .slice(0, 16);
    await transact(c, async (tx) => {
      const listing = { id, broughtAt: tx.now, ...facts };
      await saveRecording(tx, { player, listing, game });
      // Writing the player lets an erasure that is under way notice this.
      await changePlayer(tx, player, (record) => record);
    });
    return goTo(c, `/replays/${id}`);
  })
  .get("/replays/:id/remove", async (c) => {
    if (c.req.query("ask") !== "on") return goTo(c, "/replays");
    const visitor = c.get("caller");
    const id = gameId(c.req.param("id"));
    const { player, listing } = await transact(
      c,
      (tx) => recordingAsSeen(tx, id, visitor.player),
    );
    if (player !== visitor.player) throw notYours();
    return page(c, <RemovalPage visitor={visitor} listing={listing} />);
  })
  .post(
    "/replays/:id/remove",
    checkedForm(removalForm, showOnlyMistake),
    async (c) => {
      const id = gameId(c.req.param("id"));
      if (c.req.valid("form").ask) {
        return goTo(
          c,
          `/replays/${id}/remove?ask=on`,
        );
      }
      const { player } = c.get("caller");
      const isGone = await transact(c, (tx) => removeRecording(tx, player, id));
      if (!isGone) throw notYours();
      return goTo(c, "/replays?done=removed");
    },
  )
  .route("/", viewerRoutes("/replays/:id", watchedRecording));

/** Others see no name on what a barred player has imported. */
async function recordingAsSeen(
  tx: Transaction,
  id: string,
  watcher: string,
): Promise<SavedRecording> {
  const saved = await loadRecording(tx, id);
  if (!saved) throw new Refused(404, (w) => w.recordings.gone);
  if (saved.player === watcher) return saved;
  const owner = await loadPlayer(tx, saved.player).catch(skipIfDamaged);
  return owner && !owner.isBarred
    ? saved
    : { ...saved, listing: { ...saved.listing, name: "" } };
}

async function watchedRecording(c: Ctx): Promise<ReplaySubject> {
  const id = gameId(c.req.param("id"));
  const { w, settings, origin, player } = c.get("caller");
  const saved = await transact(c, (tx) => recordingAsSeen(tx, id, player));
  const { listing, game } = saved;
  await enterSlowLaneIfHuge(c, gameAtStart(game.layout));
  const path = `/replays/${id}`;
  const words = spectatorWords(w, listing.name || undefined);
  return {
    analysis: await cachedAnalysis(c, path, 0, () => analyseRecording(game)),
    path,
    shareUrl: origin + path,
    recording: { ...listing, isOwn: saved.player === player },
    screenAt: (view) => ({
      w: words,
      settings,
      id,
      view,
      advice: {},
      playable: false,
    }),
  };
}
