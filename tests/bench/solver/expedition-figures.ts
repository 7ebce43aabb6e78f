import { REWARDS } from "../../../engine/rules/move.ts";
import { median, row } from "../report.ts";
import {
  always,
  bestRewards,
  CAREFUL,
  DETECTORLESS,
  mean,
  runsOf,
} from "./expedition.ts";

const RUNS = 1000;

export function expedition() {
  const [careful, without] = [CAREFUL, DETECTORLESS].map((each) =>
    runsOf(each, RUNS)
  );
  const scoreOf = (runs) => Math.round(mean(runs.map(({ score }) => score)));
  const percent = (runs, is) =>
    (100 * runs.filter(is).length / runs.length).toFixed(1);

  const early = [careful, without].map((runs) =>
    percent(runs, ({ round }) => round === 1)
  );
  row(
    "Expeditions that end on the first board",
    `${early[0]}%`,
    "< 5%",
    `${early[1]}% without detectors`,
    early.every((share) => share < 5),
  );
  const minutes = median(careful.map(({ elapsedMs }) => elapsedMs)) / 60_000;
  const boards = median(careful.map(({ round }) => round));
  row(
    "The median run",
    `${minutes.toFixed(1)} minutes, to board ${boards}`,
    "3 to 8",
    "",
    minutes >= 3 && minutes <= 8,
  );
  const gain = scoreOf(careful) / scoreOf(without);
  row(
    "Mean score with detectors",
    `${scoreOf(careful)} (${gain.toFixed(2)} ×)`,
    "≥ 1.5 ×",
    `${scoreOf(without)} without`,
    gain >= 1.5,
  );
  const stuck = [1, 4, 7, 10].map((board) =>
    `${
      percent(
        careful.filter(({ round }) => round >= board),
        ({ stuckIn }) => stuckIn.has(board),
      )
    }%`
  );
  row(
    "Boards 1, 4, 7 and 10 that logic alone does not clear",
    stuck.join(", "),
    "",
    "",
  );
  const fixed = REWARDS.map((reward) => scoreOf(runsOf(always(reward), RUNS)));
  row(
    "Mean score, taking one reward whenever it is offered",
    REWARDS.map((reward, i) => `${reward} ${fixed[i]}`).join(", "),
    "below choosing",
    `${scoreOf(careful)}, choosing`,
    Math.max(...fixed) < scoreOf(careful),
  );
  const best = Object.entries(bestRewards(12, 30));
  row(
    "Choices at which each reward was best",
    best.map((pair) => pair.join(" ")).join(", "),
    "each at some",
    "",
    best.every(([, count]) => count > 0),
  );
}
