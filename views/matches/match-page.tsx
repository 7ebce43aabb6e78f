// A match's own page: its invitation, its lobby and its results.
import {
  canBeJoined,
  isHosting,
  type MatchView,
} from "../../engine/matches/view.ts";
import { ColumnPage, RECORD_STYLES } from "../parts/column-page.tsx";
import { Copyable } from "../parts/copyable.tsx";
import type { FormState } from "../parts/fields.tsx";
import type { Html } from "../parts/html.ts";
import { pageTitle } from "../parts/page.tsx";
import { PlainRefresh } from "../parts/plain-refresh.tsx";
import { QrCode } from "../parts/qr-code.tsx";
import type { Visitor } from "../parts/visitor.ts";
import { MORPH, type Swap } from "../play/screen.ts";
import { JoinForm, LeaveForm, mayJoin, SeatActions } from "./actions.tsx";
import type { MatchFacts } from "./kind-view.ts";
import { kindView, matchWords } from "./kinds.ts";
import { Live, LIVE_SCRIPTS, LostNotice, MAX_REST_MS } from "./live.tsx";
import { MatchNews } from "./news.tsx";

type PageProps = MatchFacts & { visitor: Visitor };

function stylesOf(match: MatchView): string[] {
  return [
    ...new Set([...RECORD_STYLES, "match", "lost", ...kindView(match).styles]),
  ];
}

/** A key for which forms a match's page has. When it changes, the page reloads. */
export function stageOf(facts: MatchFacts): string {
  // Whoever can join may be typing their name, so that page is changed in place.
  if (mayJoin(facts)) return "open";
  const { match, mayStart, rematchPath } = facts;
  const { phase, own, next } = match;
  const marks = [
    mayStart,
    isHosting(match),
    own,
    own?.game,
    own?.isDone,
    next,
    rematchPath,
  ];
  return phase + marks.map((mark) => Number(!!mark)).join("");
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
  const link = own && canBeJoined(match) && !match.computer && origin + path;
  const isWaiting = phase === "lobby" || phase === "countdown";
  const isInviting = phase === "lobby" ||
    (match.start === "anytime" && isHosting(match));
  const linkToCopy = link && (
    <Copyable w={w} text={link} label={w.match.invite} />
  );
  return (
    <ColumnPage
      visitor={visitor}
      heading={kind.title(w, match)}
      previewTitle={kind.previewTitle(w, match)}
      form={form}
      fields={mayJoin(props) ? ["name"] : []}
      news={form.mistake?.sentence ?? stateWords(props)}
      styles={stylesOf(match)}
      scripts={[
        "echo",
        "copy",
        ...match.isLive ? [...LIVE_SCRIPTS, "timers"] : [],
      ]}
      head={match.isLive && !mayJoin(props) && (
        <PlainRefresh
          seconds={refreshSeconds(props)}
          to={isWaiting ? pathAfterWaiting(path) : path}
        />
      )}
    >
      <div class="match">
        <section class="card featured">
          <State {...props} />
          <MatchNews text={kind.news(w, match)} />
          {isInviting && linkToCopy}
          {own && phase === "countdown" && <Countdown match={match} />}
          {own
            ? <SeatActions {...props} w={w} own={own} />
            : <JoinForm {...props} w={w} />}
          {match.previous && isWaiting && (
            <a href={path.replace(match.id, match.previous)}>
              {w.match.lastResults}
            </a>
          )}
        </section>
        <section class="card players">
          <div class="heading">
            <h2>
              {phase === "ended" ? w.match.results : kind.words(w).players}
            </h2>
            {phase !== "ended" && (
              <noscript>
                <a href={isWaiting ? pathAfterWaiting(path) : path}>
                  {w.match.refresh}
                </a>
              </noscript>
            )}
            {own?.mayLeave && <LeaveForm {...props} w={w} />}
          </div>
          <kind.Table w={w} match={match} />
          {kind.HostForms?.({ ...props, w })}
        </section>
        {link && phase !== "countdown" && (
          <section class="card invitation">
            <div class="stack">
              <h2>{isInviting ? w.match.scan : w.match.invite}</h2>
              {!isInviting && linkToCopy}
            </div>
            <QrCode link={link} label={w.match.qr} />
          </section>
        )}
      </div>
      <p id="said" role="status"></p>
      {match.isLive && (
        <>
          <LiveMatch {...props} />
          {phase === "countdown" && <StartPoll {...props} />}
          <LostNotice w={w} />
        </>
      )}
    </ColumnPage>
  );
}

function stateWords({ visitor, ...facts }: PageProps): string {
  if (facts.rematchPath) return visitor.w.match.goneToRematch;
  return kindView(facts.match).state(visitor, facts);
}

function State({ swap, ...props }: PageProps & { swap?: Swap }): Html {
  const { visitor, match } = props;
  const note = kindView(match).note?.(visitor, match);
  return (
    <p id="state" hx-swap-oob={swap}>
      {stateWords(props)}
      {note && (
        <>
          {visitor.w.space}
          <small>{note}</small>
        </>
      )}
    </p>
  );
}

function secondsToStart({ startsInMs }: MatchView): number {
  return Math.ceil(startsInMs / 1000);
}

/**
 * When a page without script reloads. It does so often while it waits for the
 * host, but seldom otherwise, because a reload interrupts reading and choosing.
 */
function refreshSeconds({ match, mayStart }: MatchFacts): number {
  if (match.own && match.phase === "countdown") return secondsToStart(match);
  if (!match.own || match.phase !== "lobby") return 20;
  if (!mayStart) return 3;
  // A reload undoes the choice of a level, but a host who is not seen for a minute is away.
  return isHosting(match) ? 45 : 20;
}

function pollPath(facts: MatchFacts): string {
  return `${facts.path}/standings?stage=${stageOf(facts)}`;
}

/** Shorter than a countdown, so that a stream which misses the start makes nobody late. */
const LOBBY_REST_MS = 4000;

function LiveMatch({ swap, ...facts }: MatchFacts & { swap?: Swap }): Html {
  const { isLive, isTicking, phase } = facts.match;
  const events = `${facts.path}/events?stage=${stageOf(facts)}`;
  const restMs = phase === "lobby" ? LOBBY_REST_MS : MAX_REST_MS;
  return (
    <Live
      from={isLive ? { poll: pollPath(facts), events } : undefined}
      restMs={isTicking ? 0 : restMs}
      swap={swap}
    />
  );
}

/** One more poll, at the very moment of the start. */
function StartPoll(facts: MatchFacts): Html {
  return (
    <div
      hidden
      hx-get={pollPath(facts)}
      hx-trigger={`load delay:${facts.match.startsInMs}ms`}
      hx-swap="none"
    >
    </div>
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

/** What a match page's poll and its stream bring. */
export function MatchPageChanges(props: PageProps): Html {
  const { visitor: { w }, match } = props;
  const kind = kindView(match);
  return (
    <>
      <title>
        {pageTitle(w, `${stateWords(props)} ${kind.title(w, match)}`)}
      </title>
      <kind.Table w={w} match={match} swap={MORPH} />
      <MatchNews text={kind.news(w, match)} swap={MORPH} />
      <State {...props} swap={MORPH} />
      {match.own && match.phase === "countdown" && (
        <Countdown match={match} swap={MORPH} />
      )}
      <LiveMatch {...props} swap={MORPH} />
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
