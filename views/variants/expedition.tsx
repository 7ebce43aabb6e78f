import type { ClearedBoard } from "../../engine/rules/move.ts";
import type { View } from "../../engine/rules/view.ts";
import {
  type Expedition,
  expedition,
  type ExpeditionTerms,
} from "../../engine/variants/expedition.ts";
import type { Html } from "../parts/html.ts";
import { Icon } from "../parts/icon.tsx";
import { sentences } from "../parts/sentences.ts";
import {
  commandAttributes,
  focusAttributes,
  type PartProps,
} from "../play/screen.ts";
import type { Words } from "../words/en.ts";
import { scoredCause, scoredView, scoreTile } from "./scored.ts";
import type { VariantView } from "./variant-view.ts";

const scored = scoredView(
  expedition,
  (w) => w.expedition.title,
  (w) => w.expedition.timed,
);

export const expeditionView: VariantView = {
  ...scored,
  offer: (w) => ({ title: w.expedition.title, about: w.expedition.about }),
  styles: [...scored.styles, "expedition"],
  scripts: ["rewards"],
  readouts: ["round", ...scored.readouts],
  countsDown: true,
  cheersSurvival: true,
  greetsWithStatus: true,
  Between: Rewards,

  tiles: (w, view, [time]) => [
    scoreTile(w, view),
    time,
    { label: w.game.round, value: boardNumber(view) },
  ],
  outcome: (w, view) => w.units.round(boardNumber(view)),
  ending: (w, view, ending) =>
    sentences(w, [
      scoredCause(w, view, ending),
      w.expedition.reached(boardNumber(view), view.score),
    ]),
  playAgain: (w) => w.expedition.again,
  askAgain: (w) => w.expedition.askAgain,
  firstMove: (w) => w.expedition.begin,
  greeting(w, view) {
    if (view.status !== "between") return "";
    const { cells, score } = view;
    const board = {
      round: boardNumber(view),
      isClean: !cells.includes("exploded"),
      score,
    };
    return sentences(w, [
      ...clearedWords(w, view, board),
      choiceWords(w, view),
    ]);
  },
  status: (
    w,
    view,
  ) => [
    w.expedition.onBoard(boardNumber(view)),
    ...scored.status(w, view),
  ],
  prompt: (w, view) => view.status === "between" ? choiceWords(w, view) : "",
  opening(w, view, { nextBoard, cleared }, words) {
    const e = w.expedition;
    return [
      ...nextBoard
        ? [
          e.took(e.rewards[nextBoard.reward].about(termsOf(view))),
          e.onBoard(nextBoard.round),
        ]
        : [],
      ...words,
      ...cleared ? clearedWords(w, view, cleared) : [],
    ];
  },
};

function boardNumber({ round }: View): number {
  return round?.number ?? 1;
}

/** An old replay is told in the numbers that it was played by. */
function termsOf({ options }: View): ExpeditionTerms {
  return (options.variant as Expedition).terms;
}

function clearedWords(
  w: Words,
  view: View,
  { round, isClean, score }: ClearedBoard,
): string[] {
  const e = w.expedition;
  const terms = termsOf(view);
  return [
    e.cleared(round),
    ...isClean ? [e.clean(terms)] : [],
    w.say.score(score),
    ...view.options.limitMs === undefined ? [] : [e.timeAdded(terms)],
  ];
}

function choiceWords({ expedition: e }: Words, { round }: View): string {
  const names = round?.rewards.map((reward) => e.rewards[reward].name);
  return e.pickFrom(e.or(names ?? []));
}

const ICONS = {
  time: "time",
  suit: "suits",
  detector: "detectors",
  bonus: "score",
};

function Rewards({ screen }: PartProps): Html {
  const { w, view } = screen;
  const e = w.expedition;
  return (
    <div
      id="rewards"
      role="group"
      aria-labelledby="pick"
      tabindex={-1}
      {...focusAttributes(screen, "rewards")}
    >
      <p id="pick">
        <span>{e.cleared(boardNumber(view))}</span> <b>{e.pick}</b>
      </p>
      {view.round?.rewards.map((reward) => (
        <button
          id={`reward-${reward}`}
          {...commandAttributes(screen, reward)}
        >
          <Icon name={ICONS[reward]} />
          <strong>{e.rewards[reward].name}</strong>{" "}
          <span>{e.rewards[reward].about(termsOf(view))}</span>
        </button>
      ))}
    </div>
  );
}
