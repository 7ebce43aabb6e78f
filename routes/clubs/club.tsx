// A club's page, and joining it there.
import { Hono } from "hono";
import { z } from "zod";
import { endOfDay, todayAt } from "../../engine/daily/dates.ts";
import { loadPlayer } from "../../store/accounts/players.ts";
import { markClubUsed } from "../../store/clubs/clubs.ts";
import { loadMembers } from "../../store/clubs/members.ts";
import { carryOverDailyGames } from "../../store/daily/carry-over.ts";
import { ClubPage } from "../../views/clubs/club.tsx";
import type { FormState } from "../../views/parts/fields.tsx";
import { localTime } from "../daily/standing.ts";
import { type Ctx, type Env, runner, transact } from "../http/context.ts";
import { checkedForm } from "../http/forms.ts";
import { goTo, page } from "../http/replies.tsx";
import { isMember, noteVisit, visibleClub } from "./access.ts";
import { checkName, join, nameField } from "./joining.ts";
import { openMatches } from "./matches.ts";

export const joinForm = z.object({ name: nameField }).superRefine(checkName);

async function showClub(
  c: Ctx,
  form: FormState,
  status?: 400 | 413,
): Promise<Response> {
  const visitor = c.get("caller");
  const club = await transact(c, (tx) => visibleClub(c, tx));
  if (club.link !== c.req.param("link")) return goTo(c, `/clubs/${club.link}`);
  const [facts, matches] = await Promise.all([
    transact(c, async (tx) => {
      const time = localTime(c, tx);
      const today = todayAt(time);
      const [members, guest] = await Promise.all([
        loadMembers(tx, club, visitor.player, { withBests: true }),
        isMember(c, club) ? undefined : loadPlayer(tx, visitor.player),
      ]);
      return {
        members,
        today,
        expiresInMs: endOfDay(today, time.zone) - tx.now,
        form: { ...form, values: { name: guest?.name, ...form.values } },
      };
    }),
    openMatches(c, club),
  ]);
  if (isMember(c, club)) await noteVisit(c, [club]);
  return page(
    c,
    <ClubPage visitor={visitor} club={club} matches={matches} {...facts} />,
    status,
  );
}

export const clubPageRoutes = new Hono<Env>()
  .get("/clubs/:link", (c) => showClub(c, { values: {} }))
  .post("/clubs/:link/join", checkedForm(joinForm, showClub), async (c) => {
    await carryOverDailyGames(runner(c), c.get("caller").player);
    const link = await transact(c, async (tx) => {
      const club = await markClubUsed(tx, await visibleClub(c, tx));
      await join(c, tx, club, c.req.valid("form").name);
      return club.link;
    });
    return goTo(c, `/clubs/${link}`);
  })
  .get("/clubs/:link/join", (c) => showClub(c, { values: {} }));
