import type { RaceView } from "../../../engine/matches/standings.ts";
import { gridName } from "../../parts/classic-choices.tsx";
import { sentences, titleFrom } from "../../parts/sentences.ts";
import type { KindView } from "../kind-view.ts";
import { LIVE_SCRIPTS } from "../live.tsx";
import { RaceForm } from "./form.tsx";
import { ComputerRaceForm, HostForms, StartForm } from "./hosting.tsx";
import { raceNews, standingsWords, unseenWords } from "./speech.ts";
import {
  raceEndActions,
  RacePanel,
  RacePanelChanges,
  racePath,
  RaceStandings,
  ResultsLink,
} from "./standings.tsx";
import { previewTitleOf, raceNote, raceStateWords } from "./state.ts";
import { RaceTable } from "./table.tsx";

export const raceKind: KindView<RaceView> = {
  words: (w) => w.race,
  icon: "leaderboard",
  path: racePath,
  Form: RaceForm,
  ComputerForm: ComputerRaceForm,
  waiting: unseenWords,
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
    const level = phase !== "lobby" && w.levels[options.level];
    return titleFrom([kind, level, gridName(w, options.grid)]);
  },
  previewTitle: previewTitleOf,
  state: raceStateWords,
  note: raceNote,
  StartForm,
  HostForms,
  news: raceNews,
  Table: RaceTable,

  styles: ["race", "lost"],
  liveScripts: {
    playing: ["live-race", "timers"],
    watching: [...LIVE_SCRIPTS, "timers"],
  },
  Panel: RacePanel,
  PanelChanges: RacePanelChanges,
  Standings: RaceStandings,
  place: (w, race) => race.phase === "ended" && raceNews(w, race),
  status: standingsWords,
  endActions: raceEndActions,
  WatcherAction: ResultsLink,
};
