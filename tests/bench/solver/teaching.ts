import { dealLesson } from "../../../engine/learn/positions.ts";
import { deal } from "../../../engine/rules/deal.ts";
import { LEVEL_NAMES } from "../../../engine/rules/levels.ts";
import { LESSON_NAMES } from "../../../engine/rules/source.ts";
import { postBudget } from "../../../engine/solver/budget.ts";
import { DIFFICULTIES } from "../../../engine/solver/clear.ts";
import { classicOptions } from "../../../engine/variants/options.ts";
import { seeded } from "../../support/random.ts";
import { finish } from "../../support/work.ts";
import { ms, quantile, row } from "../report.ts";
import { cpuMs } from "./clock.ts";
import { winsByHints } from "./games.ts";

const DEALS = 100;

/** Prints the slowest of some kinds of deal, and how many of all failed. */
function slowest(figure, kinds) {
  let failed = 0;
  const [name, eachMs] = kinds.map(([name, work]) => {
    const from = cpuMs();
    for (let seed = 1; seed <= DEALS; seed++) {
      if (!finish(work(seeded(seed), postBudget()))) failed++;
    }
    return [name, (cpuMs() - from) / DEALS];
  }).reduce((a, b) => b[1] > a[1] ? b : a);
  const measured = `${ms(eachMs)} (${name}); ${failed} of ${
    kinds.length * DEALS
  } failed`;
  row(figure, measured, "none fails", "", failed === 0);
}

export function teaching() {
  slowest(
    "The slowest lesson's deal, CPU",
    LESSON_NAMES.map((name) => [name, (...rest) => dealLesson(name, ...rest)]),
  );
  slowest(
    "The slowest graded deal, CPU",
    LEVEL_NAMES.flatMap((level) =>
      DIFFICULTIES.map((difficulty) => {
        const options = classicOptions(level, { deal: difficulty });
        return [`${level}, ${difficulty}`, (...rest) =>
          deal(options, 0, ...rest)];
      })
    ),
  );
  const wider = [];
  for (let seed = 1; seed <= 1000; seed++) {
    winsByHints(
      seed,
      (_, { kind, proof }) => kind === "wider" && wider.push(proof.steps),
    );
  }
  const written = wider.filter(([{ rule }]) => rule !== "tried");
  const lengths = written.map((steps) => steps.length);
  row(
    "Wider hints in 1,000 Expert games that come in steps",
    `${written.length} of ${wider.length}; median ${
      quantile(lengths, 0.5)
    } steps`,
    "",
    "",
  );
}
