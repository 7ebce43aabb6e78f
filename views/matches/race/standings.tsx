// The standings beside a racer's board.
import type { RaceRow, RaceView } from "../../../engine/matches/standings.ts";
import type { Html } from "../../parts/html.ts";
import { type GameScreen, MORPH, type Swap } from "../../play/screen.ts";
import type { Words } from "../../words/en.ts";
import { Live, LostNotice, MAX_REST_MS } from "../live.tsx";
import { MatchNews } from "../news.tsx";
import { RematchButton } from "../rematch-button.tsx";
import { seatName } from "../seat-name.ts";
import { ClosingTime } from "./closing.tsx";
import { Runner } from "./runner.tsx";
import { hasGivenUp, raceNews, racerResult, topRows } from "./speech.ts";

const ROWS_BESIDE = 8;

export function racePath({ id }: RaceView): string {
  return `/races/${id}`;
}

type PanelProps = { screen: GameScreen; match: RaceView };
/** `shown` is the id of the game on the page, where that is another racer's. */
type RaceProps = { w: Words; match: RaceView; shown?: string };

export function RacePanel({ screen, match }: PanelProps): Html {
  const { w, id, playable } = screen;
  return (
    <>
      <section class="information racing" aria-label={w.race.standings}>
        <Racers w={w} match={match} shown={playable ? undefined : id} />
        <MatchNews text={newsBeside(w, match)} />
        <ClosingTime w={w} race={match} />
        <a href={racePath(match)} data-match>{w.race.standings}</a>
      </section>
      {!playable && <Watching screen={screen} match={match} />}
    </>
  );
}

/** In place of the controls, on another racer's board. */
function Watching({ screen, match }: PanelProps): Html {
  const { w, id } = screen;
  const row = match.rows.find(({ watch }) => watch === id);
  return (
    <>
      {row && (
        <p class="watching">
          {w.race.watching(seatName(w, row))}{" "}
          <noscript>
            <a href={`/games/${id}`}>{w.match.refresh}</a>
          </noscript>
        </p>
      )}
      <LiveWatch screen={screen} match={match} />
      <LostNotice w={w} />
    </>
  );
}

export function RacePanelChanges({ screen, match }: PanelProps): Html {
  const { w, id, playable } = screen;
  return (
    <>
      <RaceStandings w={w} match={match} shown={playable ? undefined : id} />
      {!playable && <LiveWatch screen={screen} match={match} swap={MORPH} />}
    </>
  );
}

export function RaceStandings(props: RaceProps): Html {
  const { w, match } = props;
  return (
    <>
      <Racers {...props} swap={MORPH} />
      <MatchNews text={newsBeside(w, match)} swap={MORPH} />
      <ClosingTime w={w} race={match} swap={MORPH} />
    </>
  );
}

/** Whoever has a game in a race and no seat was removed from it. */
function newsBeside(w: Words, race: RaceView): string {
  return race.own ? raceNews(w, race) : w.race.removed;
}

function LiveWatch(
  { screen: { id, view }, match, swap }: PanelProps & { swap?: Swap },
): Html {
  const { version, result } = view;
  const over = `over=${result ? "on" : "off"}`;
  const poll = `/games/${id}/watch?${over}&seen=${version}`;
  return (
    <Live
      from={match.isLive
        ? { poll, events: `/games/${id}/events?${over}` }
        : undefined}
      restMs={match.isTicking ? 0 : MAX_REST_MS}
      seen={version}
      swap={swap}
    />
  );
}

function Racers({ w, match, shown, swap }: RaceProps & { swap?: Swap }): Html {
  return (
    <ol
      id="racers"
      tabindex={0}
      data-phase={match.phase}
      data-ticking={match.isTicking ? "" : undefined}
      hx-swap-oob={swap}
    >
      {topRows(match, ROWS_BESIDE).map((row) => (
        <Runner
          {...row}
          result={hasGivenUp(row) ? w.race.notes.left : racerResult(w, row)}
        >
          <RacerName w={w} row={row} shown={shown} />
        </Runner>
      ))}
    </ol>
  );
}

/** It leads to their board while that can be watched, and to their replay after. */
function RacerName(
  { w, row, shown }: Omit<RaceProps, "match"> & { row: RaceRow },
): Html {
  const name = seatName(w, row);
  const game = row.watch ?? row.replay;
  if (!game) return <bdi>{name}</bdi>;
  return (
    <a
      href={row.watch ? `/games/${game}` : `/games/${game}/replay`}
      aria-label={row.watch
        ? w.race.watchLive(name)
        : w.leaderboard.watch(name)}
      aria-current={game === shown ? "true" : undefined}
    >
      <bdi>{name}</bdi>
    </a>
  );
}

export function ResultsLink({ w, match }: RaceProps): Html {
  return (
    <a class="button primary" href={racePath(match)} data-phase={match.phase}>
      {w.match.results}
    </a>
  );
}

/** live-race.js fetches the end panel again when the race has ended. */
export function raceEndActions(w: Words, race: RaceView): Html[] {
  if (race.phase === "ended" && race.own) {
    return [
      <RematchButton path={racePath(race)} label={w.race.rematch} />,
      <a class="button" href={racePath(race)}>{w.match.results}</a>,
    ];
  }
  const watch = race.rows.find((row) => row.watch)?.watch;
  return [
    <ResultsLink w={w} match={race} />,
    ...watch
      ? [<a class="button" href={`/games/${watch}`}>{w.race.watch}</a>]
      : [],
  ];
}
