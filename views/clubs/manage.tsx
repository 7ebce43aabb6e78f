// A club's settings. Every member has their name and the way out, and the owner the rest.
import type { Child } from "hono/jsx";
import type { Club } from "../../engine/clubs/club.ts";
import type { Member } from "../../engine/clubs/results.ts";
import { ColumnPage } from "../parts/column-page.tsx";
import { Copyable } from "../parts/copyable.tsx";
import {
  Choice,
  FieldMistake,
  type FormState,
  NameField,
} from "../parts/fields.tsx";
import type { Html } from "../parts/html.ts";
import type { Visitor } from "../parts/visitor.ts";
import type { Words } from "../words/en.ts";
import {
  CLUB_STYLES,
  clubName,
  ClubNameField,
  clubPath,
  memberName,
} from "./parts.tsx";

/** What the page can report as done. */
export const CHANGES = ["name", "rename", "remove", "owner", "link"] as const;

type Props = {
  visitor: Visitor;
  club: Club;
  members: readonly Member[];
  form: FormState;
  done?: typeof CHANGES[number];
};

export function ManagePage(props: Props): Html {
  const { visitor, club, members, done } = props;
  const { w } = visitor;
  const own = members.find(({ isOwn }) => isOwn);
  const values = { name: own?.name, club: club.name, ...props.form.values };
  const form = { ...props.form, values };
  const news = done && w.clubs.done[done];
  return (
    <ColumnPage
      visitor={visitor}
      heading={clubName(w, club)}
      icon="settings"
      news={news}
      form={form}
      fields={own?.isOwner ? ["name", "club", "member"] : ["name"]}
      styles={CLUB_STYLES}
      scripts={["echo", "copy", "out-of-date"]}
    >
      {news && <p class="done">{news}</p>}
      <p>
        <a href={clubPath(club)}>{w.clubs.back}</a>
      </p>
      <section class="card">
        <h2>{w.clubs.names}</h2>
        <FieldMistake form={form} of={["name", "club"]} />
        {own?.isOwner && (
          <form
            class="field-row"
            method="post"
            action={clubPath(club, "rename")}
          >
            <ClubNameField w={w} form={form} />
            <button type="submit">{w.clubs.rename}</button>
          </form>
        )}
        <form class="field-row" method="post" action={clubPath(club, "name")}>
          <NameField form={form} label={w.clubs.ownName} required />
          <button type="submit">{w.clubs.saveName}</button>
        </form>
      </section>
      {own?.isOwner && members.length > 1 && (
        <MembersCard {...props} form={form} />
      )}
      {own?.isOwner && <LinkCard {...props} />}
      <Action club={club} action="leave" title={w.clubs.leaving}>
        <p>{leavingWords(w, members)}</p>
        <div class="actions">
          <button type="submit" class="danger">{w.clubs.leave}</button>
        </div>
      </Action>
    </ColumnPage>
  );
}

function Action({ club, action, title, children }: {
  club: Club;
  action: string;
  title: string;
  children?: Child;
}): Html {
  return (
    <form class="card" method="post" action={clubPath(club, action)}>
      <h2>{title}</h2>
      {children}
    </form>
  );
}

function leavingWords(w: Words, members: readonly Member[]): string {
  const say = w.clubs.leavingAbout;
  if (members.length === 1) return say.last;
  const isOwner = members.some((each) => each.isOwn && each.isOwner);
  return isOwner ? say.owner : say.member;
}

function MembersCard({ visitor: { w }, club, members, form }: Props): Html {
  const others = members.filter(({ isOwn }) => !isOwn)
    .map((member): [string, string] => [member.id, memberName(w, member)]);
  return (
    <Action club={club} action="remove" title={w.clubs.members}>
      <FieldMistake form={form} of={["member"]} />
      <Choice
        form={form}
        name="member"
        label={w.clubs.memberToChange}
        choices={[["", w.none], ...others]}
      />
      <div class="actions">
        <button type="submit" class="danger">{w.clubs.remove}</button>
        <button type="submit" formaction={clubPath(club, "owner")}>
          {w.clubs.handOver}
        </button>
      </div>
      <p class="note">{w.clubs.membersAbout}</p>
    </Action>
  );
}

function LinkCard({ visitor: { w, origin }, club }: Props): Html {
  return (
    <section class="card">
      <h2>{w.clubs.link}</h2>
      <Copyable w={w} text={origin + clubPath(club)} label={w.clubs.link} />
      <p id="said" class="note" role="status"></p>
      <p>{w.clubs.replaceAbout}</p>
      <form method="post" action={clubPath(club, "link")}>
        <button type="submit">{w.clubs.replace}</button>
      </form>
    </section>
  );
}
