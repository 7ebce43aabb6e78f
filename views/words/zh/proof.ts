import type { Pattern } from "../../../engine/solver/proof.ts";
import type { enProof } from "../en/proof.ts";
import { MAX_NUMBERS_NAMED, type NumberAt } from "../step-facts.ts";
import { f, list, mines } from "./phrases.ts";

const at = ({ name, shows }: NumberAt): string => `${name} 的 ${shows}`;
const these = (numbers: NumberAt[]): string =>
  numbers.length > MAX_NUMBERS_NAMED
    ? `高亮的 ${f.number(numbers.length)} 个数字`
    : ` ${list(numbers.map(({ name }) => name))} 的数字`;
const settled = (cells: string[], areMines: boolean): string =>
  `${list(cells)} ${areMines ? "是雷" : "是安全的"}`;
const besides = (known: string[]): string =>
  known.length > 0 ? `除去 ${list(known)} 的雷，` : "";

const PATTERNS: Record<Pattern, string> = {
  "one-one": "1-1",
  "one-two": "1-2",
  "one-two-one": "1-2-1",
  "one-two-two-one": "1-2-2-1",
};
const pattern = (name: Pattern): string => `这是 ${PATTERNS[name]} 定式。`;

export const zhProof: typeof enProof = {
  steps: {
    start: ({ cells }) => `这张棋盘指定从 ${cells[0]} 开始。`,
    filled: ({ numbers: [number], cells }) =>
      `${at(number)} 没有别处可以放雷，所以 ${settled(cells, true)}。`,
    satisfied: ({ numbers: [number], cells, known }) =>
      known.length === 0
        ? `${at(number)} 周围没有雷，所以 ${settled(cells, false)}。`
        : `${at(number)} 周围已有 ${list(known)} 的雷，所以 ${
          settled(cells, false)
        }。`,
    "at-least"({ numbers: [number, other], cells, known, least }) {
      const needs = number.shows - known.length;
      return needs === least
        ? `${besides(known)}${at(number)} 需要的 ${mines(needs)}只能在 ${
          list(cells)
        } 之中，这些格子与 ${at(other)} 共有。`
        : `${besides(known)}${at(number)} 需要 ${mines(needs)}，别处只放得下 ${
          needs - least
        } 颗，所以至少 ${least} 颗在 ${list(cells)} 之中，这些格子与 ${
          at(other)
        } 共有。`;
    },
    "rest-safe": ({ numbers: [number], cells, known }) =>
      `${known.length > 0 ? `加上 ${list(known)} 的雷，` : "这样 "}${
        at(number)
      } 雷数已满，所以 ${settled(cells, false)}。`,
    "at-most": ({ numbers: [number, other], cells, known, most }) =>
      `${besides(known)}${at(number)} 最多允许 ${mines(most)}在 ${
        list(cells)
      } 之中，这些格子与 ${at(other)} 共有。`,
    "rest-mines": ({ numbers: [number], cells, known, least }) =>
      `${besides(known)}${at(number)} 还差 ${least} 颗，所以 ${
        settled(cells, true)
      }。`,
    suppose: ({ cells, least }) => `假设 ${settled(cells, least > 0)}。`,
    "too-many": ({ numbers: [number], least }) =>
      `那么 ${at(number)} 周围至少会有 ${mines(least)}。`,
    "too-few": ({ numbers: [number], most }) =>
      `那么 ${at(number)} 周围${
        most === 0 ? "无处放雷" : `只放得下 ${mines(most)}`
      }。`,
    so: ({ cells, least }) => `这不可能，所以 ${settled(cells, least > 0)}。`,
    tried: ({ numbers, cells, least }) =>
      `不论怎样满足${these(numbers)}，都能得出 ${settled(cells, least > 0)}。`,
    proven: ({ total, least }) =>
      `全盘共 ${mines(total)}，${
        least === 0 ? "还没有一颗能确定" : `已确定 ${f.number(least)} 颗`
      }。`,
    need: ({ numbers, left }) =>
      `剩下的 ${mines(left)}都要用来满足${these(numbers)}。`,
    "none-left": ({ cells }) =>
      `没有多余的雷了，所以 ${settled(cells, false)}。`,
    over: ({ least, left }) =>
      `那么未确定的雷至少有 ${f.number(least)} 颗，可是只剩 ${
        f.number(left)
      } 颗。`,
    under: ({ most, left }) =>
      `那么未确定的雷最多有 ${f.number(most)} 颗，可是还剩 ${
        f.number(left)
      } 颗。`,
    gap: ({ least, most, left }) =>
      `那么未确定的雷或者不超过 ${f.number(most)} 颗，或者至少 ${
        f.number(least)
      } 颗，可是正好剩 ${f.number(left)} 颗。`,
  },
  ideas: {
    number: "",
    "one-one": pattern("one-one"),
    "one-two": pattern("one-two"),
    "one-two-one": pattern("one-two-one"),
    "one-two-two-one": pattern("one-two-two-one"),
    overlap: "比较两个数字。",
    suppose: "这要用到两个以上的数字。",
    count: "数一数雷。",
  },
  reduces: (name) => `减去已知的雷，这就是 ${PATTERNS[name]} 定式。`,
  safe: (cell) => `${cell} 是安全的。`,
  lookAt: (numbers) => `看看${these(numbers)}。`,
  mustGuess: "没有可以确定安全的格子，只能猜。",
  long: (count) => `推理共 ${f.number(count)} 步，按“为什么”逐步查看。`,
  step: (place, count) =>
    `第 ${f.number(place)} 步，共 ${f.number(count)} 步。`,
  why: "为什么？",
  nextStep: "下一步",
  basis: "高亮",
  shared: "计数范围",
};
