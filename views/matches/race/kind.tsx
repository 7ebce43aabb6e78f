import type { RaceView } from "../../../engine/matches/standings.ts";
import { sentences } from "../../parts/sentences.ts";
import type { KindView } from "../kind-view.ts";
import { RaceForm } from "./form.tsx";
import { raceNews, standingsWords } from "./speech.ts";
import { RacePanel, RacePanelChanges, racePath } from "./standings.tsx";
import { previewTitleOf, raceStateWords } from "./state.ts";
import { RaceTable } from "./table.tsx";

export const raceKind: KindView<RaceView> = {
  words: (w) => w.race,
  icon: "leaderboard",
  path: racePath,
  Form: RaceForm,
  summary: (w, race) =>
    sentences(w, [
      race.phase === "running" && !race.own?.isDone
        ? w.race.yoursToPlay
        : race.phase !== "ended" && w.race.phases[race.phase],
      raceNews(w, race),
    ]),

  title(w, { options, phase, previous }) {
    const kind = previous ? w.race.rematch : w.origins.race;
    // The host chooses the level at the start, so the lobby names none.
    return phase === "lobby" ? kind : `${kind} · ${w.levels[options.level]}`;
  },
  previewTitle: previewTitleOf,
  state: raceStateWords,
  note: (w, { phase, rows }) =>
    phase === "running" && rows.some((row) => row.isOwn && row.challenge) &&
    w.race.challengeAbout,
  news: raceNews,
  Table: RaceTable,

  styles: ["race"],
  Panel: RacePanel,
  PanelChanges: RacePanelChanges,
  status: standingsWords,
  EndAction: ({ w, match }) => (
    <a class="button primary" href={racePath(match)}>
      {w.match.results}
    </a>
  ),
};
