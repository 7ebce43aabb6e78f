import { Hono } from "hono";
import { analyseGame } from "../../engine/replays/analysis.ts";
import { skipIfDamaged } from "../../store/database/record.ts";
import type { ReplaySubject } from "../../views/replays/subject.ts";
import { type Ctx, type Env, transact } from "../http/context.ts";
import { endedGame } from "../play/access.ts";
import { loadScene } from "../play/scene.ts";
import { enterSlowLaneIfHuge, screenFor } from "../play/show.tsx";
import { movesOf } from "../play/stored-moves.ts";
import { publicName } from "../records/game-facts.ts";
import { cachedAnalysis } from "./analysis-cache.ts";
import { recordingRoutes } from "./recordings.tsx";
import { viewerRoutes } from "./viewer.tsx";

async function watchedGame(c: Ctx): Promise<ReplaySubject> {
  const { scene, name } = await transact(c, async (tx) => {
    const { saved } = await endedGame(c, tx);
    await enterSlowLaneIfHuge(c, saved.game);
    const scene = await loadScene(c, tx, saved);
    // Its player sees the name that the others see.
    const name = scene.isOwn
      ? await publicName(tx, saved).catch(skipIfDamaged)
      : scene.playerName;
    return { scene, name };
  });
  const { saved, endFacts } = scene;
  const { id, game } = saved;
  const path = `/games/${id}/replay`;
  const analysis = await cachedAnalysis(
    c,
    path,
    game.version,
    async () => analyseGame(game, await movesOf(c, saved)),
  );
  return {
    analysis,
    path,
    shareUrl: endFacts?.shareUrl && c.get("caller").origin + path,
    screenAt: (view) => ({ ...screenFor(c, scene, view), name }),
  };
}

export const replayRoutes = new Hono<Env>()
  .route("/", viewerRoutes("/games/:id/replay", watchedGame))
  .route("/", recordingRoutes);
