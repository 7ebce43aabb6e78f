import { isLive, type RaceView } from "../../engine/matches/standings.ts";
import { QrCode } from "../accounts/qr-code.tsx";
import { Copyable } from "../parts/copyable.tsx";
import { type FormState, MistakeNote } from "../parts/fields.tsx";
import type { Html } from "../parts/html.ts";
import { Page } from "../parts/page.tsx";
import { PlainRefresh } from "../parts/plain-refresh.tsx";
import type { Visitor } from "../parts/visitor.ts";
import { MORPH, type Swap } from "../play/screen.ts";
import type { Words } from "../words/en.ts";
import { Join, RacerActions } from "./race-actions.tsx";
import { secondsToStart, stateOfRace } from "./race-state.ts";
import { RaceTable } from "./race-table.tsx";
import { RaceNews } from "./standings.tsx";

export type RaceFacts = {
  readonly race: RaceView;
  readonly link: string;
  /** The visitor's game, once they have one. */
  readonly ownGame?: string;
  readonly mayStart: boolean;
};

type RaceProps = RaceFacts & { visitor: Visitor };

const STYLES = ["pages", "records", "race"];

/** All that decides which forms a race's page has. When it changes, the page is loaded again. */
export function stageOf({ race, mayStart, ownGame }: RaceFacts): string {
  const own = race.rows.find(({ isOwn }) => isOwn);
  const marks = [mayStart, ownGame, own?.finish, isLive(race), race.next];
  return race.phase + marks.map((mark) => Number(!!mark)).join("");
}

/** A race's address. From a page that waited for the start, it leads on to the game. */
export function racePath(id: string, hasWaited: boolean): string {
  return `/races/${id}${hasWaited ? "?waited=on" : ""}`;
}

/** The level is not settled until the host starts. */
function titleOf(w: Words, { options, phase, previous }: RaceView): string {
  const kind = previous ? w.race.rematch : w.origins.race;
  return phase === "lobby" ? kind : `${kind} · ${w.levels[options.level]}`;
}

export function RacePage(props: RaceProps & { form: FormState }): Html {
  const { visitor, race, link, form } = props;
  const { w } = visitor;
  const isSeated = race.rows.some(({ isOwn }) => isOwn);
  const state = stateOfRace(w, props, isSeated);
  const invitation = isSeated && <Invitation w={w} link={link} />;
  const isWaiting = race.phase === "lobby" || race.phase === "countdown";
  const isInviting = race.phase === "lobby" ||
    (race.start === "anytime" && race.phase === "running" &&
      race.rows.length === 1);
  const isChallenger = race.phase === "running" &&
    race.rows.some((row) => row.isOwn && row.challenge);
  const seconds = isSeated && isLive(race) && refreshSeconds(props);
  return (
    <Page
      visitor={visitor}
      title={`${form.mistake?.sentence ?? state} ${titleOf(w, race)}`}
      styles={STYLES}
      scripts={["echo", "copy", "leaving", "htmx"]}
      head={seconds && (
        <PlainRefresh seconds={seconds} to={racePath(race.id, isWaiting)} />
      )}
    >
      <div class="column">
        <h1>{titleOf(w, race)}</h1>
        <MistakeNote form={form} />
        <section class="card">
          <p id="state">{state}</p>
          {isChallenger && <p class="note">{w.race.challengeAbout}</p>}
          <RaceNews w={w} race={race} />
          {race.previous && isWaiting && (
            <a href={`/races/${race.previous}`}>{w.race.lastResults}</a>
          )}
          {race.phase === "countdown" && <Countdown race={race} />}
          {isSeated
            ? <RacerActions {...props} />
            : <Join w={w} race={race} form={form} />}
        </section>
        {isInviting && invitation}
        <section class="card">
          <h2>{race.phase === "ended" ? w.race.results : w.race.racers}</h2>
          <RaceTable w={w} race={race} />
        </section>
        {race.phase === "running" && !isInviting && invitation}
        <p id="said" role="status"></p>
        {isLive(race) && <Polls {...props} isSeated={isSeated} />}
      </div>
    </Page>
  );
}

function Invitation({ w, link }: { w: Words; link: string }): Html {
  return (
    <section class="card invitation">
      <QrCode link={link} label={w.race.qr} />
      <div class="stack">
        <h2>{w.race.invite}</h2>
        <Copyable w={w} text={link} label={w.ending.share} />
      </div>
    </section>
  );
}

/** Without script: at the start, often while waiting for it, and seldom while there is something to read or press. */
function refreshSeconds({ race, mayStart }: RaceFacts): number {
  if (race.phase === "countdown") return secondsToStart(race);
  return race.phase === "lobby" && !mayStart ? 3 : 20;
}

function Polls(props: RaceFacts & { isSeated: boolean }): Html {
  const { race, isSeated } = props;
  const path = `/races/${race.id}/standings`;
  // A visitor's page is not loaded again, as they may be typing their name.
  const to = isSeated ? `${path}?stage=${stageOf(props)}` : path;
  const start = race.phase === "countdown" &&
    `load delay:${race.startsInMs}ms`;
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

function Countdown({ race, swap }: { race: RaceView; swap?: Swap }): Html {
  return (
    <p
      id="countdown"
      role="timer"
      data-value={race.startsInMs}
      hx-swap-oob={swap}
    >
      {secondsToStart(race)}
    </p>
  );
}

/** The answer to a race page's poll. */
export function RacePageChanges(
  { w, race }: { w: Words; race: RaceView },
): Html {
  return (
    <>
      <RaceTable w={w} race={race} swap={MORPH} />
      <RaceNews w={w} race={race} swap={MORPH} />
      {race.phase === "countdown" && (
        <>
          <p id="state" hx-swap-oob={MORPH}>
            {w.race.startsIn(secondsToStart(race))}
          </p>
          <Countdown race={race} swap={MORPH} />
        </>
      )}
    </>
  );
}

export function StandingsPage({ visitor, race }: RaceProps): Html {
  const { w } = visitor;
  return (
    <Page visitor={visitor} title={w.race.standings} styles={STYLES}>
      <div class="column">
        <h1>{w.race.standings}</h1>
        <section class="card">
          <RaceNews w={w} race={race} />
          <RaceTable w={w} race={race} />
          <a href={`/races/${race.id}`}>{titleOf(w, race)}</a>
        </section>
      </div>
    </Page>
  );
}
