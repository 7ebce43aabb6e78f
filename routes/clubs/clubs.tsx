// A player's clubs, and the making of a new one.
import { Hono } from "hono";
import { z } from "zod";
import { dayOf } from "../../engine/rules/days.ts";
import { loadPlayer } from "../../store/accounts/players.ts";
import { clubsOf, loadClub } from "../../store/clubs/clubs.ts";
import { carryOverDailyGames } from "../../store/daily/carry-over.ts";
import { ClubsPage } from "../../views/clubs/clubs.tsx";
import type { FormState } from "../../views/parts/fields.tsx";
import { hashOf } from "../http/caller.ts";
import { type Ctx, type Env, runner, transact } from "../http/context.ts";
import { checkedForm, optional } from "../http/forms.ts";
import { goTo, page } from "../http/replies.tsx";
import { newLink } from "./access.ts";
import { clubPageRoutes } from "./club.tsx";
import {
  checkClubName,
  checkName,
  join,
  nameField,
  nameUnlessBarred,
} from "./joining.ts";
import { manageRoutes } from "./manage.tsx";
import { matesRoutes } from "./mates.tsx";

const clubForm = z.object({
  club: nameField,
  name: nameField,
  /** The same in a form that is sent twice, which then makes one club. */
  key: optional(z.string()),
}).superRefine(checkClubName).superRefine(checkName);

async function showClubs(
  c: Ctx,
  form: FormState,
  status?: 400 | 413,
): Promise<Response> {
  const visitor = c.get("caller");
  const [{ name }, clubs] = await transact(
    c,
    (tx) =>
      Promise.all([
        loadPlayer(tx, visitor.player),
        clubsOf(tx, visitor.player),
      ]),
  );
  const values = { name, ...form.values, key: crypto.randomUUID() };
  return page(
    c,
    <ClubsPage visitor={visitor} clubs={clubs} form={{ ...form, values }} />,
    status,
  );
}

export const clubRoutes = new Hono<Env>()
  .get("/clubs", (c) => showClubs(c, { values: {} }))
  .post("/clubs", checkedForm(clubForm, showClubs), async (c) => {
    const { key = crypto.randomUUID(), ...form } = c.req.valid("form");
    const { player, token } = c.get("caller");
    const id = hashOf(JSON.stringify([token, key, form.club]));
    await carryOverDailyGames(runner(c), player);
    const link = await transact(c, async (tx) => {
      const made = await loadClub(tx, id);
      // Whoever has left it since must not learn a link that was replaced.
      if (made?.members.includes(player)) return made.link;
      if (made) return undefined;
      const club = {
        id,
        link: newLink(),
        name: await nameUnlessBarred(c, tx, form.club),
        owner: player,
        members: [],
        usedDay: dayOf(tx.now),
        matches: [],
      };
      await join(c, tx, club, form.name);
      return club.link;
    });
    return goTo(c, link ? `/clubs/${link}` : "/clubs");
  })
  .route("/", matesRoutes)
  .route("/", clubPageRoutes)
  .route("/", manageRoutes);
