import { isLive, type RaceView } from "../../engine/matches/standings.ts";
import { ColumnPage } from "../parts/column-page.tsx";
import { Copyable } from "../parts/copyable.tsx";
import type { FormState } from "../parts/fields.tsx";
import type { Html } from "../parts/html.ts";
import { PlainRefresh } from "../parts/plain-refresh.tsx";
import { QrCode } from "../parts/qr-code.tsx";
import type { Visitor } from "../parts/visitor.ts";
import { MORPH, type Swap } from "../play/screen.ts";
import type { Words } from "../words/en.ts";
import { canBeJoined, JoinForm, RacerActions } from "./race-actions.tsx";
import {
  previewTitleOf,
  raceStateWords,
  secondsToStart,
} from "./race-state.ts";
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

/** A key for which forms a race's page has. When it changes, the page reloads. */
export function stageOf({ race, mayStart, ownGame }: RaceFacts): string {
  const own = race.rows.find(({ isOwn }) => isOwn);
  const facts = [mayStart, ownGame, own?.finish, isLive(race), race.next];
  return race.phase + facts.map((fact) => Number(!!fact)).join("");
}

/** A race's address. From a page that waited for the start, it leads on to the game. */
export function racePath(id: string, hasWaited: boolean): string {
  return `/races/${id}${hasWaited ? "?waited=on" : ""}`;
}

/** The host chooses the level at the start, so the lobby names none. */
function titleOf(w: Words, { options, phase, previous }: RaceView): string {
  const kind = previous ? w.race.rematch : w.origins.race;
  return phase === "lobby" ? kind : `${kind} · ${w.levels[options.level]}`;
}

export function RacePage(props: RaceProps & { form: FormState }): Html {
  const { visitor, race, link, form } = props;
  const { w } = visitor;
  const hasJoined = race.rows.some(({ isOwn }) => isOwn);
  const state = raceStateWords(visitor, props, hasJoined);
  const invitation = hasJoined && <Invitation w={w} link={link} />;
  const isWaiting = race.phase === "lobby" || race.phase === "countdown";
  const isInviting = race.phase === "lobby" ||
    (race.start === "anytime" && race.phase === "running" &&
      race.rows.length === 1);
  const isChallenger = race.phase === "running" &&
    race.rows.some((row) => row.isOwn && row.challenge);
  const seconds = hasJoined && isLive(race) && refreshSeconds(props);
  return (
    <ColumnPage
      visitor={visitor}
      heading={titleOf(w, race)}
      previewTitle={previewTitleOf(w, race)}
      form={form}
      fields={!hasJoined && canBeJoined(race) ? ["name"] : []}
      news={form.mistake?.sentence ?? state}
      styles={STYLES}
      scripts={["echo", "copy", "leaving", "htmx"]}
      head={seconds && (
        <PlainRefresh seconds={seconds} to={racePath(race.id, isWaiting)} />
      )}
    >
      <section class="card featured">
        <p id="state">{state}</p>
        {isChallenger && <p class="note">{w.race.challengeAbout}</p>}
        <RaceNews w={w} race={race} />
        {race.previous && isWaiting && (
          <a href={`/races/${race.previous}`}>{w.race.lastResults}</a>
        )}
        {race.phase === "countdown" && <Countdown race={race} />}
        {hasJoined
          ? <RacerActions {...props} />
          : <JoinForm w={w} race={race} form={form} />}
      </section>
      {isInviting && invitation}
      <section class="card">
        <h2>{race.phase === "ended" ? w.race.results : w.race.racers}</h2>
        <RaceTable w={w} race={race} />
      </section>
      {race.phase === "running" && !isInviting && invitation}
      <p id="said" role="status"></p>
      {isLive(race) && <Polls {...props} hasJoined={hasJoined} />}
    </ColumnPage>
  );
}

function Invitation({ w, link }: { w: Words; link: string }): Html {
  return (
    <section class="card invitation">
      <div class="stack">
        <h2>{w.race.invite}</h2>
        <Copyable w={w} text={link} label={w.ending.share} />
      </div>
      <QrCode link={link} label={w.race.qr} />
    </section>
  );
}

/**
 * When a page without script reloads. It does so often while it waits for the
 * host, but seldom otherwise, because a reload interrupts reading and typing.
 */
function refreshSeconds({ race, mayStart }: RaceFacts): number {
  if (race.phase === "countdown") return secondsToStart(race);
  return race.phase === "lobby" && !mayStart ? 3 : 20;
}

function Polls(props: RaceFacts & { hasJoined: boolean }): Html {
  const { race, hasJoined } = props;
  const path = `/races/${race.id}/standings`;
  // The page does not reload for someone who has not joined: they may be typing.
  const to = hasJoined ? `${path}?stage=${stageOf(props)}` : path;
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
    <ColumnPage visitor={visitor} heading={w.race.standings} styles={STYLES}>
      <section class="card">
        <RaceNews w={w} race={race} />
        <RaceTable w={w} race={race} />
        <a href={`/races/${race.id}`}>{titleOf(w, race)}</a>
      </section>
    </ColumnPage>
  );
}
