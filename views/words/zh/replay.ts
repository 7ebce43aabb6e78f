import type { enReplay } from "../en/replay.ts";
import { f } from "./phrases.ts";

export const zhReplay: typeof enReplay = {
  replay: {
    title: "回放",
    first: "开头",
    previous: "上一步",
    next: "下一步",
    last: "结尾",
    play: "播放",
    stop: "停止",
    position: "步数",
    step: (move, moves) =>
      `第 ${f.number(move)} 步，共 ${f.number(moves)} 步。`,
    move: (move) => `第 ${f.number(move)} 步`,
    helped: { hint: "查看了提示。", odds: "查看了概率。" },
    guesses: "猜雷",
    noGuesses: "没有：每一格在翻开时都可以确定安全。",
    unjudged: (move) => `从第 ${f.number(move)} 步起计算量过大，未作分析。`,
    toGame: "本局结果",
  },
};
