// What a race adds to the game screen.
import { canBeRaced, hasFinished } from "../../engine/matches/race.ts";
import type { RaceView } from "../../engine/matches/standings.ts";
import { Hidden } from "../parts/fields.tsx";
import type { Html } from "../parts/html.ts";
import {
  type GameScreen,
  MORPH,
  type PartProps,
  type Swap,
} from "../play/screen.ts";
import type { Words } from "../words/en.ts";
import { raceNews, racerName, racerResult, topRows } from "./speech.ts";

const ROWS_BESIDE = 8;

export function RaceStandings({ screen: { w, race } }: PartProps): Html | null {
  if (!race) return null;
  return (
    <section class="information racing" aria-label={w.race.standings}>
      <Racers w={w} race={race} />
      <RaceNews w={w} race={race} />
      <a href={`/races/${race.id}`}>{w.race.standings}</a>
    </section>
  );
}

/** The standings, which go with every reply to a racer's move or poll. */
export function RaceChanges({ screen: { w, race } }: PartProps): Html {
  return (
    <>
      {race && <Racers w={w} race={race} swap={MORPH} />}
      {race && <RaceNews w={w} race={race} swap={MORPH} />}
    </>
  );
}

type RaceProps = { w: Words; race: RaceView; swap?: Swap };

export function RaceNews({ w, race, swap }: RaceProps): Html {
  return (
    <p id="race-news" role="status" hx-swap-oob={swap}>{raceNews(w, race)}</p>
  );
}

function Racers({ w, race, swap }: RaceProps): Html {
  return (
    <ol id="racers" tabindex={0} hx-swap-oob={swap}>
      {topRows(race, ROWS_BESIDE).map((row) => (
        <li
          value={row.rank}
          data-rank={row.rank}
          data-progress={row.percent}
          class={row.isOwn ? "own" : undefined}
        >
          <bdi>{racerName(w, row)}</bdi>{" "}
          <b>
            {row.finish && !hasFinished(row) && !row.challenge
              ? w.race.notes.left
              : racerResult(w, row)}
          </b>
          <progress max={100} value={row.percent} aria-hidden="true"></progress>
        </li>
      ))}
    </ol>
  );
}

/** For the end panel: the way to the race's results. */
export function resultsLink({ w, race }: GameScreen): Html | false {
  return race !== undefined && (
    <a class="button primary" href={`/races/${race.id}`}>{w.race.results}</a>
  );
}

/** For the end panel: the way to a new race on this game's board. */
export function challengeButton({ w, id, view }: GameScreen): Html | false {
  const { options, dealt } = view;
  return canBeRaced(options) && options.secretUntil.day === undefined &&
    dealt && (
    <form role="none" method="post" action="/races">
      <Hidden values={{ game: id, ask: true }} />
      <button type="submit">{w.race.challenge}</button>
    </form>
  );
}
