import type { enSolver } from "../en/solver.ts";
import { cells, f } from "./phrases.ts";

export const zhSolver: typeof enSolver = {
  solver: {
    guess: (cell, risk) =>
      `没有可以确定安全的格子。最好猜 ${cell}，风险 ${f.chance(risk)}。`,
    wrongFlag: (cell) => `你在 ${cell} 的旗插错了。`,
    flaggedGuess: (cell) => `你在 ${cell} 插了旗。`,
    odds: (cell, risk) =>
      `已显示概率。${cell} 风险最低，为 ${f.chance(risk)}。`,
    needless: (safe) => `${safe} 本可确定是安全的。`,
    forced: (risk, best) =>
      `当时没有安全的格子：你冒的风险是 ${f.chance(risk)}，最低的是 ${
        f.chance(best)
      }。`,
    risked: (cell, risk) =>
      risk === 1
        ? `${cell} 本可确定是雷。`
        : `${cell} 是猜的，风险 ${f.chance(risk)}。`,
    inner: (count, risk, cell) =>
      `不挨着数字的 ${cells(count)}风险都是 ${
        f.chance(risk)
      }，只标在 ${cell}。`,
    unjudged: "局面太复杂，无法判断这一步。",
    yes: "是的。",
    no: "不是。",
  },
};
