import type { TeamView } from "../../../engine/matches/team.ts";
import { canBeJoined } from "../../../engine/matches/view.ts";
import { gridName } from "../../parts/classic-choices.tsx";
import { sentences, titleFrom } from "../../parts/sentences.ts";
import type { KindView } from "../kind-view.ts";
import { RematchButton } from "../rematch-button.tsx";
import { seatName } from "../seat-name.ts";
import { TeamForm } from "./form.tsx";
import {
  teamCell,
  TeamControls,
  TeamPanel,
  TeamPanelChanges,
} from "./panel.tsx";
import {
  newsSince,
  partnersWords,
  teamStateWords,
  teamSummary,
} from "./speech.ts";
import { TeamTable } from "./table.tsx";

export const teamKind: KindView<TeamView> = {
  words: (w) => w.team,
  icon: "together",
  path: ({ id }) => `/matches/${id}`,
  Form: TeamForm,
  waiting: (w, { own, phase, cleared }) =>
    own !== undefined && phase !== "ended" && cleared > 0 && w.team.goOn,
  summary: teamSummary,

  title: (w, { options }) =>
    titleFrom([
      w.origins.team,
      w.levels[options.level],
      gridName(w, options.grid),
    ]),
  previewTitle(w, { rows, phase }) {
    const host = rows.find(({ isHost }) => isHost);
    return host && phase !== "ended"
      ? w.team.preview(seatName(w, host))
      : w.origins.team;
  },
  state: ({ w }, { match, hasLeft }) =>
    hasLeft && canBeJoined(match) ? w.team.youLeft : teamStateWords(w, match),
  // The board's progress changes with every move, which a live region would speak.
  news: (w, { rows }) =>
    w.team.size(rows.filter(({ hasLeft }) => !hasLeft).length),
  Table: TeamTable,

  styles: ["seats", "team"],
  Panel: TeamPanel,
  PanelChanges: TeamPanelChanges,
  Controls: TeamControls,
  cell: teamCell,
  newsSince: (w, team, view, seen) =>
    sentences(w, newsSince(w, team, view, seen).map(({ text }) => text)),
  Results: (props) => <TeamTable {...props} resultsId="team-results" />,
  status: partnersWords,
  endActions: (
    w,
    { id },
  ) => [<RematchButton path={`/matches/${id}`} label={w.team.rematch} />],
};
