// A club's settings: a member's own name and leaving, and what its owner can do.
import { Hono } from "hono";
import { z } from "zod";
import type { Club } from "../../engine/clubs/club.ts";
import { markClubUsed, replaceClub } from "../../store/clubs/clubs.ts";
import {
  loadMembers,
  memberId,
  removeMember,
} from "../../store/clubs/members.ts";
import { CHANGES, ManagePage } from "../../views/clubs/manage.tsx";
import type { FormState } from "../../views/parts/fields.tsx";
import { type Ctx, type Env, transact } from "../http/context.ts";
import { checkedForm, complain } from "../http/forms.ts";
import { Refused } from "../http/refusals.ts";
import { goTo, page } from "../http/replies.tsx";
import {
  isMember,
  membersClub,
  newLink,
  ownedClub,
  visibleClub,
} from "./access.ts";
import { joinForm } from "./club.tsx";
import {
  checkClubName,
  join,
  nameField,
  requireAllowedName,
} from "./joining.ts";

const renameForm = z.object({ club: nameField }).superRefine(checkClubName);

const memberForm = z.object({ member: z.string().default("") })
  .superRefine(({ member }, ctx) => {
    if (member === "") complain(ctx, "member", (w) => w.clubs.chooseMember);
  });

async function showSettings(
  c: Ctx,
  form: FormState,
  status?: 400 | 413,
): Promise<Response> {
  const visitor = c.get("caller");
  const facts = await transact(c, async (tx) => {
    const club = await membersClub(c, tx);
    return { club, members: await loadMembers(tx, club, visitor.player) };
  });
  const done = CHANGES.find((each) => each === c.req.query("done"));
  return page(
    c,
    <ManagePage visitor={visitor} form={form} done={done} {...facts} />,
    status,
  );
}

function backToSettings(
  c: Ctx,
  { link }: Club,
  done: typeof CHANGES[number],
): Response {
  return goTo(c, `/clubs/${link}/settings?done=${done}`);
}

function playerOf(club: Club, member: string): string | undefined {
  return club.members.find((player) => memberId(club, player) === member);
}

export const manageRoutes = new Hono<Env>().basePath("/clubs/:link")
  .get(
    "/:action{settings|name|rename|remove|owner|link|leave}",
    (c) => showSettings(c, { values: {} }),
  )
  .post("/name", checkedForm(joinForm, showSettings), async (c) => {
    const club = await transact(c, async (tx) => {
      const club = await markClubUsed(tx, await membersClub(c, tx));
      const name = await requireAllowedName(c, tx, c.req.valid("form").name);
      await join(c, tx, club, name);
      return club;
    });
    return backToSettings(c, club, "name");
  })
  .post("/rename", checkedForm(renameForm, showSettings), async (c) => {
    const club = await transact(c, async (tx) => {
      const club = await ownedClub(c, tx);
      const name = await requireAllowedName(c, tx, c.req.valid("form").club);
      replaceClub(tx, club, { ...club, name });
      return club;
    });
    return backToSettings(c, club, "rename");
  })
  .post("/remove", checkedForm(memberForm, showSettings), async (c) => {
    const club = await transact(c, async (tx) => {
      const club = await ownedClub(c, tx);
      const player = playerOf(club, c.req.valid("form").member);
      if (player === club.owner) {
        throw new Refused(409, (w) => w.clubs.notYourself);
      }
      // If there is no such member, they have left or were removed already.
      if (player) await removeMember(tx, club, player);
      return club;
    });
    return backToSettings(c, club, "remove");
  })
  .post("/owner", checkedForm(memberForm, showSettings), async (c) => {
    const club = await transact(c, async (tx) => {
      const present = await membersClub(c, tx);
      const owner = playerOf(present, c.req.valid("form").member);
      // A second press finds the club handed over already.
      if (owner === present.owner) return present;
      const club = await ownedClub(c, tx);
      if (!owner) throw new Refused(409, (w) => w.clubs.hasLeft);
      replaceClub(tx, club, { ...club, owner });
      return club;
    });
    return backToSettings(c, club, "owner");
  })
  .post("/link", async (c) => {
    const club = await transact(c, async (tx) => {
      const club = await ownedClub(c, tx);
      // A second press comes by the link that the first one replaced.
      if (club.link !== c.req.param("link")) return club;
      const after = { ...club, link: newLink(), formerLink: club.link };
      replaceClub(tx, club, after);
      return after;
    });
    return backToSettings(c, club, "link");
  })
  .post("/leave", async (c) => {
    await transact(c, async (tx) => {
      const club = await visibleClub(c, tx).catch((error) => {
        // The last member's first press has ended the club.
        if (!(error instanceof Refused)) throw error;
      });
      if (club && isMember(c, club)) {
        await removeMember(tx, club, c.get("caller").player);
      }
    });
    return goTo(c, "/clubs");
  });
