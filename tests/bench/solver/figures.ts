import { GRIDS } from "../../../engine/board/adjacency.ts";
import { shapeOfLevel } from "../../../engine/rules/levels.ts";
import { ms, quantile, row } from "../report.ts";
import { measureDeals, tathamMs } from "./deals.ts";
import { playDuels } from "./duels.ts";
import { oddsTimesMs, winsByGuesses } from "./games.ts";
import { hardWorks, measurePauses } from "./pauses.ts";

const GAMES = 100_000;
const GAMES_ON_A_GRID = 2000;

/** Prints a size's deals against Tatham's, and returns our measurements. */
function dealRow(width, height, mines, boards, tathamBoards) {
  const size = { width, height };
  const ours = measureDeals(size, mines, boards);
  const theirs = tathamMs(size, mines, tathamBoards);
  const ratio = theirs && ours.eachMs / theirs;
  row(
    `No-guess deal, ${width} × ${height} with ${mines}, CPU`,
    `${ms(ours.eachMs)}${ratio ? ` (${ratio.toFixed(2)} ×)` : ""}; ` +
      `the checker clears ${ours.cleared} of ${boards}`,
    "≤ 1 × Tatham's",
    theirs ? ms(theirs) : "none: `sgt-mines` is not installed",
    ours.cleared < boards ? false : ratio && ratio <= 1,
  );
  return ours;
}

export function deals() {
  const { meanBbbv } = dealRow(30, 16, 99, 2000, 500);
  row(
    "Mean 3BV of those Expert boards",
    meanBbbv.toFixed(1),
    "172 ± 2",
    "",
    Math.abs(meanBbbv - 172) <= 2,
  );
  dealRow(30, 20, 130, 300, 300);
  dealRow(30, 16, 170, 300, 50);
  dealRow(100, 100, 2000, 30, 20);
}

export function odds() {
  const times = oddsTimesMs(1000);
  const figure = `Odds, ${times.length} mid-game Expert positions`;
  for (const [name, share, limit] of [["median", 0.5, 0.5], ["p99", 0.99, 4]]) {
    const time = quantile(times, share);
    row(`${figure}, ${name}`, ms(time), `≤ ${limit} ms`, "", time <= limit);
  }
}

export function hints() {
  let wins = 0;
  for (let seed = 1; seed <= GAMES; seed++) if (winsByGuesses(seed)) wins++;
  const share = wins / GAMES;
  const error = Math.sqrt(share * (1 - share) / GAMES);
  row(
    `Expert games won by hints from D4, seeds 1 to ${GAMES}`,
    `${(100 * share).toFixed(2)}% (standard error ${(100 * error).toFixed(2)})`,
    "≥ 52%",
    "",
    share >= 0.52,
  );
}

export function yields() {
  const runs = hardWorks()
    .map(([name, start]) => ({ name, ...measurePauses(start) }));
  for (
    const [figure, key, limit] of [
      ["Longest stretch between yields, the better of two runs", "ownMs", 5],
      ["Longest stretch between yields, the worse of two runs", "wallMs", 50],
      ["Most CPU on one post's budget", "totalMs", 1500],
    ]
  ) {
    const worst = runs.reduce((a, b) => b[key] > a[key] ? b : a);
    const measured = `${ms(worst[key])} (${worst.name})`;
    row(figure, measured, `≤ ${limit} ms`, "", worst[key] <= limit);
  }
}

export { puzzles } from "./puzzles.ts";
export { teaching } from "./teaching.ts";
export { expedition } from "./expedition-figures.ts";

export function duels() {
  for (
    const [levels, least] of [[["medium", "easy"], 0.85], [
      ["hard", "medium"],
      0.7,
    ]]
  ) {
    const { share, turnsMs } = playDuels(levels, 2000);
    const p99 = quantile(turnsMs, 0.99);
    row(
      `Duels that ${levels[0]} wins against ${
        levels[1]
      }, of 2,000; its turn, p99`,
      `${(100 * share).toFixed(1)}%; ${ms(p99)}`,
      `≥ ${100 * least}%; ≤ 100 ms`,
      "",
      share >= least && p99 <= 100,
    );
  }
}

export function grids() {
  for (const level of ["beginner", "intermediate", "expert"]) {
    const shares = GRIDS.map((grid) => {
      let wins = 0;
      for (let seed = 1; seed <= GAMES_ON_A_GRID; seed++) {
        if (winsByGuesses(seed, shapeOfLevel(level, grid))) wins++;
      }
      return 100 * wins / GAMES_ON_A_GRID;
    });
    row(
      `Games of ${level} won by hints: ${GRIDS.join(", ")}`,
      shares.map((share) => `${share.toFixed(1)}%`).join(", "),
      "within 3 points",
      "",
      shares.every((share) => Math.abs(share - shares[0]) <= 3),
    );
  }
}
