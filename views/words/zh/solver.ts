import type { enSolver } from "../en/solver.ts";
import { cells, f, list } from "./phrases.ts";

export const zhSolver: typeof enSolver = {
  solver: {
    guess: (cell, risk) =>
      `没有可以确定安全的格子。最好猜 ${cell}，风险 ${f.chance(risk)}。`,
    wrongFlag: (cell) => `你在 ${cell} 的旗插错了。`,
    flaggedGuess: (cell) => `你在 ${cell} 插了旗。`,
    odds: (cell, risk) =>
      `已显示概率。${cell} 风险最低，为 ${f.chance(risk)}。`,
    oddsOff: "已隐藏概率。",
    noOdds: "这个局面太复杂，无法显示概率。",
    needless: (safe) => `${safe} 本可确定是安全的。`,
    bestGuess: (risk, cell) =>
      `当时必须猜，${cell ? `最稳妥的是 ${cell}，风险` : "最低的风险是"} ${
        f.chance(risk)
      }。`,
    wasBestGuess: "当时必须猜，没有更稳妥的格子了。",
    unlucky: (risk, best) =>
      `当时没有能确定安全的格子，这一步猜得合理：风险是 ${f.chance(risk)}，${
        f.chance(best) === f.chance(risk)
          ? "已是最低"
          : `最低的是 ${f.chance(best)}`
      }。`,
    wrongChord: (flags, number) =>
      `${list(flags)} 的旗插错了，所以双击 ${number} 时翻开了雷。`,
    chordRisk: (risk) => `这次双击的风险是 ${f.chance(risk)}。`,
    riskedChord: (cell, risk) =>
      `翻开 ${cell} 的那次双击是猜的，风险 ${f.chance(risk)}。`,
    risked: (cell, risk) =>
      risk === 1
        ? `${cell} 本可确定是雷。`
        : `${cell} 是猜的，风险 ${f.chance(risk)}。`,
    inner: (count, risk, cell) =>
      `不挨着数字的 ${cells(count)}风险都是 ${
        f.chance(risk)
      }，只标在 ${cell}。`,
    innerCertain: (count, areMines) =>
      `不挨着数字的 ${cells(count)}${areMines ? "都是雷" : "都是安全的"}。`,
    unjudged: "局面太复杂，无法判断这一步。",
    colours: {
      exploded: "踩到的雷",
      wasSafe: "安全的一步",
      betterGuess: "最稳妥的猜法",
      misled: "插错的旗",
      basis: "线索",
      shared: "所数的格子",
    },
    verdicts: {
      avoidable: "数字里有线索。",
      "wrong-flag": "旗插错了位置。",
      "poor-guess": "有更稳妥的猜法。",
      unlucky: "运气不好。",
      unknown: "很难说。",
    },
  },
};
