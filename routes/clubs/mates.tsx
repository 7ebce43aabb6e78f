// How a player's club mates did on a date, for the daily pages.
import { Hono } from "hono";
import { z } from "zod";
import { dayTable } from "../../engine/clubs/results.ts";
import { clubsOf } from "../../store/clubs/clubs.ts";
import { loadMembers } from "../../store/clubs/members.ts";
import { type ClubDay, ClubMates } from "../../views/clubs/mates.tsx";
import { dateField } from "../daily/standing.ts";
import { type Ctx, type Env, transact } from "../http/context.ts";
import { checkedQuery } from "../http/forms.ts";
import { send } from "../http/replies.tsx";
import type { Scene } from "../play/scene.ts";
import { noteVisit } from "./access.ts";

export async function clubMatesOn(c: Ctx, day: number): Promise<ClubDay[]> {
  const { player } = c.get("caller");
  const found = await transact(
    c,
    async (tx) =>
      Promise.all((await clubsOf(tx, player)).map(async (club) => ({
        club,
        rows: dayTable(await loadMembers(tx, club, player), day),
      }))),
  );
  await noteVisit(c, found.map(({ club }) => club));
  return found;
}

/** For a whole page, which may have no script to fetch the club mates later. */
export async function withClubMates(c: Ctx, scene: Scene): Promise<Scene> {
  const { endFacts } = scene;
  if (!endFacts?.daily || endFacts.daily.clubs) return scene;
  const clubs = await clubMatesOn(c, endFacts.daily.day);
  const daily = { ...endFacts.daily, clubs };
  return { ...scene, endFacts: { ...endFacts, daily } };
}

/** An end panel that came with a move asks for this, so that the move need not read any club. */
export const matesRoutes = new Hono<Env>().get(
  "/clubs/mates",
  checkedQuery(z.object({ date: dateField })),
  async (c) => {
    const clubs = await clubMatesOn(c, c.req.valid("query").date);
    return send(c, <ClubMates w={c.get("caller").w} clubs={clubs} />);
  },
);
