// The standings beside a racer's board.
import { hasFinished } from "../../../engine/matches/race.ts";
import type { RaceView } from "../../../engine/matches/standings.ts";
import type { Html } from "../../parts/html.ts";
import { type GameScreen, MORPH, type Swap } from "../../play/screen.ts";
import type { Words } from "../../words/en.ts";
import { MatchNews } from "../news.tsx";
import { seatName } from "../seat-name.ts";
import { raceNews, racerResult, topRows } from "./speech.ts";

const ROWS_BESIDE = 8;

export function racePath({ id }: RaceView): string {
  return `/races/${id}`;
}

type PanelProps = { screen: GameScreen; match: RaceView };

export function RacePanel({ screen: { w }, match }: PanelProps): Html {
  return (
    <section class="information racing" aria-label={w.race.standings}>
      <Racers w={w} race={match} />
      <MatchNews text={raceNews(w, match)} />
      <a href={racePath(match)} data-match>{w.race.standings}</a>
    </section>
  );
}

export function RacePanelChanges({ screen: { w }, match }: PanelProps): Html {
  return (
    <>
      <Racers w={w} race={match} swap={MORPH} />
      <MatchNews text={raceNews(w, match)} swap={MORPH} />
    </>
  );
}

type RaceProps = { w: Words; race: RaceView; swap?: Swap };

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
          <bdi>{seatName(w, row)}</bdi>{" "}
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
