// A club's results: today's, the month's, and its members' best times.
import type { Child } from "hono/jsx";
import {
  BEST_DEALS,
  dayTable,
  type Member,
  monthTable,
} from "../../engine/clubs/results.ts";
import { firstOfMonth } from "../../engine/daily/dates.ts";
import { MAIN_LEVELS } from "../../engine/rules/levels.ts";
import type { PlainDeal } from "../../engine/rules/source.ts";
import { classicTable } from "../../engine/variants/classic.ts";
import { HtmlTable } from "../parts/html-table.tsx";
import type { Html } from "../parts/html.ts";
import { titleFrom } from "../parts/sentences.ts";
import type { Words } from "../words/en.ts";
import { memberName, outcomeWords, TryMarks } from "./parts.tsx";

type Props = { w: Words; members: readonly Member[]; today: number };

function NameCell({ w, member }: { w: Words; member: Member }): Html {
  return (
    <th scope="row">
      <bdi>{memberName(w, member)}</bdi>{" "}
      {member.isOwn && <mark>{w.leaderboard.you}</mark>}
    </th>
  );
}

function ownClass({ isOwn }: Member): string | undefined {
  return isOwn ? "own" : undefined;
}

export function TodayCard(
  { w, members, today, children }: Props & { children?: Child },
): Html {
  return (
    <section id="club-today" class="card ranking">
      <div class="heading">
        <h2>{titleFrom([w.welcome.todaysBoard, w.daily.shortDate(today)])}</h2>
        {children}
      </div>
      <HtmlTable headings={[w.clubs.member, w.clubs.result]}>
        {dayTable(members, today).map(({ member, outcome }) => (
          <tr
            class={ownClass(member)}
            data-member={member.id}
            data-daily={outcome && (outcome.result === "lost" ? "lost" : "won")}
          >
            <NameCell w={w} member={member} />
            <td>
              <TryMarks outcome={outcome} /> {outcomeWords(w, outcome)}
            </td>
          </tr>
        ))}
      </HtmlTable>
    </section>
  );
}

export function MonthCard({ w, members, today }: Props): Html {
  const c = w.clubs;
  const rows = monthTable(members, today);
  const lastMonth = firstOfMonth(today) - 1;
  const winners = monthTable(members, lastMonth)
    .filter(({ rank, points }) => rank === 1 && points > 0);
  return (
    <section id="club-month" class="card ranking">
      <h2>{w.daily.month(today)}</h2>
      {rows.length === 0
        ? <p>{c.noPointsYet}</p>
        : (
          <HtmlTable headings={[c.rank, c.member, c.cleared, c.points]}>
            {rows.map(({ member, rank, cleared, points }) => (
              <tr
                class={ownClass(member)}
                data-rank={rank}
                data-points={points}
              >
                <td>{w.format.number(rank)}</td>
                <NameCell w={w} member={member} />
                <td>{w.format.number(cleared)}</td>
                <td>
                  <b>{w.format.number(points)}</b>
                </td>
              </tr>
            ))}
          </HtmlTable>
        )}
      <p class="note">{c.rule}</p>
      {winners.length > 0 && (
        <p id="last-month" class="note">
          {c.lastMonth(winners[0].points)} {winners.map(({ member }, i) => (
            <>
              {i > 0 && w.comma}
              <bdi>{memberName(w, member)}</bdi>
            </>
          ))}
        </p>
      )}
    </section>
  );
}

export function BestsCard({ w, members }: Omit<Props, "today">): Html {
  const hasAny = members.some(({ bestsMs }) => Object.keys(bestsMs).length > 0);
  return (
    <section id="club-bests" class="card ranking">
      <h2>{w.clubs.bests}</h2>
      {hasAny && <p class="note">{w.clubs.bestsNote}</p>}
      {!hasAny && <p>{w.clubs.noBestsYet}</p>}
      {BEST_DEALS.map((deal) => (
        <BestsTable w={w} members={members} deal={deal} />
      ))}
    </section>
  );
}

function BestsTable(
  { w, members, deal }: Omit<Props, "today"> & { deal: PlainDeal },
): Html | null {
  const rows = members.map((member) => ({
    member,
    times: MAIN_LEVELS
      .map((level) => member.bestsMs[classicTable(level, deal)]),
  })).filter(({ times }) => times.some((ms) => ms !== undefined));
  if (rows.length === 0) return null;
  const fastest = MAIN_LEVELS
    .map((_, i) => Math.min(...rows.map(({ times }) => times[i] ?? Infinity)));
  return (
    <HtmlTable
      caption={deal === "no-guess" ? w.noGuess : undefined}
      headings={[w.clubs.member, ...MAIN_LEVELS.map((each) => w.levels[each])]}
    >
      {rows.map(({ member, times }) => (
        <tr class={ownClass(member)}>
          <NameCell w={w} member={member} />
          {times.map((ms, i) => (
            <td
              class={ms === fastest[i] ? "fastest" : undefined}
              data-value={ms}
            >
              {ms === undefined ? w.none : w.format.fixed(ms / 1000, 2)}
            </td>
          ))}
        </tr>
      ))}
    </HtmlTable>
  );
}
