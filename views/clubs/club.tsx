import { type Club, MAX_MEMBERS } from "../../engine/clubs/club.ts";
import type { Member } from "../../engine/clubs/results.ts";
import { LostNotice } from "../matches/live.tsx";
import { ColumnPage } from "../parts/column-page.tsx";
import { Copyable } from "../parts/copyable.tsx";
import { Expiry } from "../parts/expiry.tsx";
import { FieldMistake, type FormState, NameField } from "../parts/fields.tsx";
import type { Html } from "../parts/html.ts";
import { QrCode } from "../parts/qr-code.tsx";
import type { Visitor } from "../parts/visitor.ts";
import { NewMatchCard, type OpenMatch, OpenMatches } from "./matches.tsx";
import { CLUB_STYLES, clubName, clubPath } from "./parts.tsx";
import { BestsCard, MonthCard, TodayCard } from "./tables.tsx";

type Props = {
  visitor: Visitor;
  club: Club;
  members: readonly Member[];
  matches: readonly OpenMatch[];
  today: number;
  expiresInMs: number;
  form: FormState;
};

export function ClubPage(props: Props): Html {
  const { visitor, club, members, matches, today, form } = props;
  const { w } = visitor;
  const own = members.find(({ isOwn }) => isOwn);
  const isAlone = own !== undefined && members.length === 1;
  return (
    <ColumnPage
      visitor={visitor}
      heading={clubName(w, club)}
      previewTitle={w.clubs.preview(clubName(w, club))}
      form={form}
      fields={own ? [] : ["name"]}
      styles={[...CLUB_STYLES, "lost"]}
      scripts={["echo", "copy", "out-of-date", "club"]}
      head={<Expiry inMs={props.expiresInMs} />}
    >
      <LostNotice w={w} />
      {!own && <JoinCard {...props} />}
      {isAlone && <Invitation {...props} />}
      <div
        id="club-news"
        hx-get={clubPath(club)}
        hx-trigger="refresh"
        hx-select="#club-news"
        hx-swap="outerMorph"
      >
        <OpenMatches w={w} matches={matches} />
        <TodayCard w={w} members={members} today={today}>
          {own && (own.days.some(({ day }) => day === today)
            ? <a href="/daily">{w.origins.daily}</a>
            : (
              <a class={isAlone ? "button" : "button primary"} href="/daily">
                {w.clubs.toDaily}
              </a>
            ))}
        </TodayCard>
        <MonthCard w={w} members={members} today={today} />
        <BestsCard w={w} members={members} />
      </div>
      {own && <NewMatchCard visitor={visitor} club={club} name={own.name} />}
      {own && !isAlone && <Invitation {...props} />}
      {own && (
        <p>
          <a href={clubPath(club, "settings")}>
            {own.isOwner ? w.clubs.manage : w.clubs.ownSettings}
          </a>
        </p>
      )}
    </ColumnPage>
  );
}

function JoinCard({ visitor: { w }, club, form }: Props): Html {
  if (club.members.length >= MAX_MEMBERS && !form.mistake) {
    return <p class="card featured">{w.clubs.full}</p>;
  }
  return (
    <form class="card featured" method="post" action={clubPath(club, "join")}>
      <h2>{w.clubs.invited}</h2>
      <p>{w.clubs.joinAbout}</p>
      <FieldMistake form={form} of={["name"]} />
      <div class="field-row">
        <NameField form={form} label={w.form.name} required />
        <button type="submit" class="primary">{w.clubs.join}</button>
      </div>
      <p class="note">{w.clubs.whatIsShown}</p>
    </form>
  );
}

function Invitation({ visitor: { w, origin }, club }: Props): Html {
  const link = origin + clubPath(club);
  const isAlone = club.members.length === 1;
  return (
    <section id="club-link" class={isAlone ? "card featured" : "card"}>
      <div class="stack">
        <h2>{w.clubs.invite}</h2>
        <p>{w.clubs.inviteAbout}</p>
        <Copyable w={w} text={link} label={w.clubs.link} />
        <p id="said" class="note" role="status"></p>
      </div>
      <QrCode link={link} label={w.clubs.qrCode} />
    </section>
  );
}
