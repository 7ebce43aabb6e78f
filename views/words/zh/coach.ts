import type { enCoach } from "../en/coach.ts";
import { cells, f } from "./phrases.ts";

export const zhCoach: typeof enCoach = {
  title: "时间花在哪儿了？",
  causes: {
    ordinary: "普通操作",
    searching: "寻找下一处",
    guess: "猜雷",
    "one-one": "1-1 定式",
    "one-two": "1-2 定式",
    "one-two-one": "1-2-1 定式",
    "one-two-two-one": "1-2-2-1 定式",
    reduce: "已知雷旁的定式",
    overlap: "比较两个数字",
    suppose: "假设有雷",
    count: "数剩余的雷",
    "unused-flags": "双击没用上的旗",
    "idle-clicks": "没翻开任何格子的点击",
    "single-opens": "逐个翻开的格子",
  },
  when: {
    searching: "换到别处继续时",
    guess: "猜雷时",
    "one-one": "遇到 1-1 时",
    "one-two": "遇到 1-2 时",
    "one-two-one": "遇到 1-2-1 时",
    "one-two-two-one": "遇到 1-2-2-1 时",
    reduce: "定式被已知的雷挡住时",
    overlap: "需要比较两个数字时",
    suppose: "需要假设有雷时",
    count: "需要数剩余的雷时",
  },
  cost: (cause, time) => `${cause}：${time}。`,
  slow: (where, average, count, usual) =>
    `${where}，你${
      count === 1
        ? `用了 ${average}`
        : `平均用 ${average}，共 ${f.number(count)} 次`
    }。你的其他操作每步 ${usual}。`,
  spare: {
    "unused-flags": (count) =>
      `有 ${
        f.number(count)
      } 次点击用在了双击没用上的标记上。只在要双击的地方插旗就够了。`,
    "idle-clicks": (count) =>
      `有 ${f.number(count)} 次双击或点击没有任何效果。`,
    "single-opens": (count) =>
      `有 ${cells(count)}是逐个翻开的，其实双击就能翻开。`,
  },
  nothing: "没有明显的短板：没有哪类操作比其他的慢很多。",
  watch: "看最慢的一次",
  practiseIdea: "做谜题练习",
  practiseSearching: "用简单棋盘练习",
  all: "全部用时，按原因分",
  cause: "原因",
  share: "占比",
  method:
    "这些都是估算。每一步先按你平常的速度计时，超出的部分算在这一步所需的最简单的推理上；如果离上一步很远，就算作寻找。多余的点击按它自己的用时计算。",
  sitting: "你刚玩的几局",
  trends: {
    title: "你的节奏",
    rate: "速度（每秒 3BV）",
    efficiency: "效率",
    note: (count, least) =>
      `取自你近期的 ${count} 局，输赢都算，数字是中位数。3BV 是扫完一盘所需的最少点击数。输掉的局要完成至少 ${least} 个 3BV 才计入。`,
    causes: (count) => `近期 ${count} 局的时间花在哪儿了`,
  },
};
