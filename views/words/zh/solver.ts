import type { enSolver } from "../en/solver.ts";
import { f, list, mines } from "./phrases.ts";

export const zhSolver: typeof enSolver = {
  solver: {
    number: (name, number) => `${name} 的 ${number}`,
    oneNumber: (cell, number, known) =>
      known.length === 0
        ? `${cell} 是安全的：${number} 周围没有雷。`
        : `${cell} 是安全的：${number} 周围已有 ${
          list(known)
        } 的雷，雷数已满。`,
    twoNumbers: (cell, near, other, shared, known) =>
      `${cell} 是安全的：${other} 要求它与 ${near} 共有的格子里有 ${
        mines(shared)
      }，${
        known.length > 0 ? `加上 ${list(known)} 的雷，` : ""
      }后者的雷数已满。`,
    wider: (cell, numbers) =>
      `${cell} 是安全的：若它是雷，${
        numbers.length > 6
          ? `高亮的 ${numbers.length} 个数字`
          : `${list(numbers)} 的数字`
      }就无法同时满足。`,
    mineCount: (cell, total) =>
      `${cell} 是安全的：数一数雷，全盘共 ${
        mines(total)
      }，按已知数字它们都必须在别处。`,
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
  },
};
