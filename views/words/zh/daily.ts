import { GRACE_HOURS } from "../../../engine/rules/days.ts";
import type { enDaily } from "../en/daily.ts";
import { f } from "./phrases.ts";

export const zhDaily: typeof enDaily = {
  preview: "今日扫雷：所有人同玩一张棋盘，你能通关吗？",
  nextBoard: (time) => `新棋盘每天 ${time} 更新。`,
  about:
    "所有人同玩一张中级棋盘。全程无需猜雷，起始格已经翻开。每天只有一次机会，棋盘出现即开始计时。",
  start: "挑战今日棋盘",
  resume: "继续今日棋盘",
  review: "查看今日对局",
  won: (time) => `你已完成今日棋盘，用时 ${time}。`,
  lost: "今天没能通关，下一张再加油！",
  streak: "每日连胜",
  rule:
    `不借助提示通关即可累积连胜。棋盘更新时如果你还没玩完，还有 ${GRACE_HOURS} 小时可以完成。`,
  helped: "这张棋盘用了提示或撤销，不计入连胜。",
  compare: "和大家比一比",
  players: (count, time) =>
    count === 1
      ? `有 1 人不用提示和暂停通关，用时约 ${time}。`
      : `有 ${
        f.number(count)
      } 人不用提示和暂停通关，其中一半用时不超过约 ${time}。`,
  fasterThan: (slower, others) =>
    `领先其余 ${f.number(others)} 人中的 ${f.number(slower)} 人。`,
  notCompared: "你的用时不在其中。",
  timesDamaged: "无法读取这一天其他玩家的用时。",
  nobody: "还没有人不用提示和暂停通关。",
  toCopy: "你的成绩，不会泄露棋盘",
  summary: {
    won: (time) => `✅ 通关，用时 ${time}。`,
    helped: (time) => `💡 借助提示通关，用时 ${time}。`,
    lost: "💥 没能通关。",
    streak: (days) => `🔥 连续 ${f.number(days)} 天。`,
  },
  finishYesterdays: "完成昨天的棋盘",
};
