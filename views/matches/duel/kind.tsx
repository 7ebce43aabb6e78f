import type { DuelView } from "../../../engine/matches/duel.ts";
import { COMPUTER_LEVELS } from "../../../engine/variants/duel/constants.ts";
import { Hidden } from "../../parts/fields.tsx";
import type { Html } from "../../parts/html.ts";
import { sentences, titleFrom } from "../../parts/sentences.ts";
import type { Visitor } from "../../parts/visitor.ts";
import type { Words } from "../../words/en.ts";
import type { KindView } from "../kind-view.ts";
import { RematchButton } from "../rematch-button.tsx";
import { seatName } from "../seat-name.ts";
import {
  duelCell,
  DuelControls,
  DuelPanel,
  DuelPanelChanges,
} from "./panel.tsx";
import { DuelTable } from "./table.tsx";

function stateWords(
  w: Words,
  { phase, rows, own, mayClaim, previous }: DuelView,
): string {
  if (phase === "lobby") {
    if (!own) return w.duel.invited;
    return previous ? w.duel.rematchOffered : w.duel.hosting;
  }
  const winner = rows.find(({ hasWon }) => hasWon);
  if (winner) {
    return winner.isOwn
      ? w.duel.endings.score.won
      : w.duel.wonBy(seatName(w, winner));
  }
  const mover = rows.find(({ isToMove }) => isToMove);
  if (!mover) return w.duel.ended;
  if (!own) return w.duel.full;
  if (mover.isOwn) return w.duel.yourMove;
  return sentences(w, [
    w.duel.waitingFor(seatName(w, mover)),
    mayClaim && w.duel.mayClaim,
  ]);
}

function Form({ w }: { w: Words }): Html {
  return (
    <>
      <p class="note">{w.duel.rule}</p>
      <div class="actions">
        <button type="submit" class="primary" name="opponent" value="friend">
          {w.duel.start}
        </button>
      </div>
    </>
  );
}

function ComputerForm({ visitor: { w } }: { visitor: Visitor }): Html {
  return (
    <form class="card featured" method="post" action="/matches">
      <h2>{w.origins.duel}</h2>
      <p>{w.duel.rule}</p>
      <Hidden values={{ kind: "duel" }} />
      <div class="levels">
        {COMPUTER_LEVELS.map((level) => (
          <button type="submit" name="opponent" value={level}>
            <strong>{w.duel.levels[level]}</strong>{" "}
            <span>{w.duel.levelsAbout[level]}</span>
          </button>
        ))}
      </div>
    </form>
  );
}

export const duelKind: KindView<DuelView> = {
  words: (w) => w.duel,
  icon: "mine",
  path: ({ id }) => `/matches/${id}`,
  Form,
  ComputerForm,
  waiting: (w, duel) =>
    (duel.mayClaim || duel.rows.some((row) => row.isOwn && row.isToMove)) &&
    (duel.mayClaim ? w.duel.mayClaim : w.duel.yourMove),
  summary: (w, duel) =>
    sentences(w, [stateWords(w, duel), !!duel.next && w.duel.hasRematch]),

  title(w, { rows, own }) {
    const opponent = own && rows.find(({ isOwn }) => !isOwn);
    return titleFrom([
      w.origins.duel,
      opponent !== undefined && seatName(w, opponent),
    ]);
  },
  previewTitle: (w, { rows, phase }) =>
    phase === "lobby" ? w.duel.preview(seatName(w, rows[0])) : w.origins.duel,
  state: ({ w }, { match }) => stateWords(w, match),
  news: () => "",
  Table: DuelTable,

  styles: ["seats", "duel"],
  Panel: DuelPanel,
  PanelChanges: DuelPanelChanges,
  Controls: DuelControls,
  cell: duelCell,
  Results: (props) => <DuelTable {...props} resultsId="duel-results" />,
  status: (w, { rows, phase }) =>
    phase !== "ended" && rows.some((row) => row.isOwn && row.hasBomb)
      ? w.duel.bombLeft
      : "",
  endActions: (
    w,
    { id },
  ) => [<RematchButton path={`/matches/${id}`} label={w.duel.rematch} />],
};
