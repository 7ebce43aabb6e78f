// A match's own page: its invitation, its lobby and its results.
import { canBeJoined, type MatchView } from "../../engine/matches/view.ts";
import { ColumnPage, RECORD_STYLES } from "../parts/column-page.tsx";
import { Copyable } from "../parts/copyable.tsx";
import type { FormState } from "../parts/fields.tsx";
import type { Html } from "../parts/html.ts";
import { PlainRefresh } from "../parts/plain-refresh.tsx";
import { QrCode } from "../parts/qr-code.tsx";
import type { Visitor } from "../parts/visitor.ts";
import { MORPH, type Swap } from "../play/screen.ts";
import type { Words } from "../words/en.ts";
import { JoinForm, SeatActions } from "./actions.tsx";
import type { MatchFacts } from "./kind-view.ts";
import { kindView, matchWords } from "./kinds.ts";
import { MatchNews } from "./news.tsx";

type PageProps = MatchFacts & { visitor: Visitor };

function stylesOf(match: MatchView): string[] {
  return [...RECORD_STYLES, "match", ...kindView(match).styles];
}

/** A key for which forms a match's page has. When it changes, the page reloads. */
export function stageOf({ match, mayStart }: MatchFacts): string {
  const { own, isLive, next } = match;
  const facts = [mayStart, own?.game, own?.isDone, isLive, next];
  return match.phase + facts.map((fact) => Number(!!fact)).join("");
}

/** From a page that waited for the start, this address leads on to the game. */
export function pathAfterWaiting(path: string): string {
  return `${path}?waited=on`;
}

export function MatchPage(props: PageProps & { form: FormState }): Html {
  const { visitor, match, path, form } = props;
  const { w, origin } = visitor;
  const { own, phase } = match;
  const kind = kindView(match);
  const [state, note] = [kind.state(visitor, props), kind.note?.(w, match)];
  const invitation = own && canBeJoined(match) && (
    <Invitation w={w} link={origin + path} />
  );
  const isWaiting = phase === "lobby" || phase === "countdown";
  const isInviting = phase === "lobby" ||
    (match.start === "anytime" && match.rows.length === 1);
  return (
    <ColumnPage
      visitor={visitor}
      heading={kind.title(w, match)}
      previewTitle={kind.previewTitle(w, match)}
      form={form}
      fields={!own && canBeJoined(match) ? ["name"] : []}
      news={form.mistake?.sentence ?? state}
      styles={stylesOf(match)}
      scripts={["echo", "copy", "leaving", "htmx"]}
      head={own && match.isLive && (
        <PlainRefresh
          seconds={refreshSeconds(props)}
          to={isWaiting ? pathAfterWaiting(path) : path}
        />
      )}
    >
      <section class="card featured">
        <p id="state">{state}</p>
        {note && <p class="note">{note}</p>}
        <MatchNews text={kind.news(w, match)} />
        {match.previous && isWaiting && (
          <a href={path.replace(match.id, match.previous)}>
            {w.match.lastResults}
          </a>
        )}
        {phase === "countdown" && <Countdown match={match} />}
        {own
          ? <SeatActions {...props} w={w} own={own} />
          : <JoinForm {...props} w={w} />}
      </section>
      {isInviting && invitation}
      <section class="card">
        <h2>{phase === "ended" ? w.match.results : kind.words(w).players}</h2>
        <kind.Table w={w} match={match} />
      </section>
      {phase === "running" && !isInviting && invitation}
      <p id="said" role="status"></p>
      {match.isLive && <Polls {...props} />}
    </ColumnPage>
  );
}

function Invitation({ w, link }: { w: Words; link: string }): Html {
  return (
    <section class="card invitation">
      <div class="stack">
        <h2>{w.match.invite}</h2>
        <Copyable w={w} text={link} label={w.ending.share} />
      </div>
      <QrCode link={link} label={w.match.qr} />
    </section>
  );
}

function secondsToStart({ startsInMs }: MatchView): number {
  return Math.ceil(startsInMs / 1000);
}

/**
 * When a page without script reloads. It does so often while it waits for the
 * host, but seldom otherwise, because a reload interrupts reading and typing.
 */
function refreshSeconds({ match, mayStart }: MatchFacts): number {
  if (match.phase === "countdown") return secondsToStart(match);
  return match.phase === "lobby" && !mayStart ? 3 : 20;
}

function Polls(facts: MatchFacts): Html {
  const { match } = facts;
  const path = `${facts.path}/standings`;
  // The page does not reload for someone who has not joined: they may be typing.
  const to = match.own ? `${path}?stage=${stageOf(facts)}` : path;
  const start = match.phase === "countdown" &&
    `load delay:${match.startsInMs}ms`;
  return (
    <>
      {["every 1s", start].map((trigger) =>
        trigger && (
          <div hidden hx-get={to} hx-trigger={trigger} hx-swap="none"></div>
        )
      )}
    </>
  );
}

function Countdown({ match, swap }: { match: MatchView; swap?: Swap }): Html {
  return (
    <p
      id="countdown"
      role="timer"
      data-value={match.startsInMs}
      hx-swap-oob={swap}
    >
      {secondsToStart(match)}
    </p>
  );
}

/** The answer to a match page's poll. */
export function MatchPageChanges(props: PageProps): Html {
  const { visitor, match } = props;
  const kind = kindView(match);
  return (
    <>
      <kind.Table w={visitor.w} match={match} swap={MORPH} />
      <MatchNews text={kind.news(visitor.w, match)} swap={MORPH} />
      {match.phase === "countdown" && (
        <>
          <p id="state" hx-swap-oob={MORPH}>{kind.state(visitor, props)}</p>
          <Countdown match={match} swap={MORPH} />
        </>
      )}
    </>
  );
}

export function StandingsPage({ visitor, match, path }: PageProps): Html {
  const { w } = visitor;
  const kind = kindView(match);
  return (
    <ColumnPage
      visitor={visitor}
      heading={matchWords(w, match).standings}
      styles={stylesOf(match)}
    >
      <section class="card">
        <MatchNews text={kind.news(w, match)} />
        <kind.Table w={w} match={match} />
        <a href={path}>{kind.title(w, match)}</a>
      </section>
    </ColumnPage>
  );
}
