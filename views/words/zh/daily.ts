import { TRIES } from "../../../engine/daily/daily.ts";
import { PAST_DAYS } from "../../../engine/daily/dates.ts";
import { calendarWordsFor } from "../dates.ts";
import type { enDaily } from "../en/daily.ts";
import { f } from "./phrases.ts";

const endedStreak = (days: number): string =>
  `${f.number(days)} 天的连胜中断了。`;

export const zhDaily: typeof enDaily = {
  ...calendarWordsFor("zh-Hans"),
  preview: "今日扫雷：所有人同玩一张棋盘，你能通关吗？",
  teaser: {
    new: "所有人同玩一张棋盘。",
    begun: "已经开始了，去完成它吧！",
    won: "已通关！和大家比一比吧。",
    over: "今天的机会已用完。",
  },
  about:
    `所有人同玩一张棋盘，全程无需猜雷。踩雷后可以换一张再试，共 ${TRIES} 次机会。棋盘出现即开始计时。`,
  rule:
    "每天不借助提示通关一张棋盘，即可累积连胜。午夜时如果还没玩完，还有一小时可以完成。",
  nextBoardIn: "距下一张棋盘",
  nextBoardAt: (time) => `下一张棋盘在 ${time} 更新`,
  notYet: "你所在的时区还没到这一天，棋盘暂时保密。",
  tooOld: `只能玩最近 ${PAST_DAYS} 天的棋盘。`,

  start: "挑战今日棋盘",
  startPast: "挑战这张棋盘",
  resume: "继续挑战",
  tryAgain: (left) => `再试一次（剩 ${left} 次）`,
  review: "查看对局",
  finishYesterdays: "完成昨天的棋盘",
  tryNumber: (attempt) => `第 ${attempt} 次`,

  running: (attempt) => `第 ${attempt} 次挑战正在进行。`,
  won: (time, attempt) => `你在第 ${attempt} 次挑战中通关，用时 ${time}。`,
  helped: "这张棋盘用了提示或撤销，不计入连胜。",
  outsideStreak: "这张棋盘不计入连胜。",
  triesLeft: (left) => `你还有 ${left} 次机会。`,
  noTriesLeft: "机会已经用完了。",
  keepStreak: "通关下一张棋盘即可保住连胜。",
  startStreak: "通关下一张棋盘即可开始连胜。",

  streak: "每日连胜",
  dayStreak: "天连胜",
  streakEnded: {
    missed: (days, date) => `你错过了${date}，${endedStreak(days)}`,
    lost: (days, date) =>
      `${date}的 ${TRIES} 次挑战都没通关，${endedStreak(days)}`,
    helped: (days, date) => `${date}用了提示或撤销，${endedStreak(days)}`,
    unfinished: (days, date) => `${date}没能按时通关，${endedStreak(days)}`,
  },
  totals: { played: "参加天数", cleared: "通关", firstTry: "一次通关" },

  compare: "和大家比一比",
  players: (count, time) =>
    count === 1
      ? `已有 1 人留下成绩，用时约 ${time}。`
      : `已有 ${f.number(count)} 人留下成绩，其中一半用时不超过约 ${time}。`,
  fasterThan: (slower, others) =>
    `你比其余 ${f.number(others)} 人中的 ${f.number(slower)} 人更快。`,
  onlyYou: "你是第一个留下成绩的人。",
  notCompared: "只有当天完成且没有暂停的用时才参与比较。",
  timesDamaged: "无法读取这一天其他玩家的用时。",
  nobody: "还没有可以比较的用时。",

  share: "分享",
  toShare: "你的成绩，不会泄露棋盘",
  copiedLabel: "已复制 ✓",
  copied: "已复制，可以粘贴到聊天里。",
  shared: {
    won: (time) => `通关，用时 ${time}`,
    helped: (time) => `借助提示通关，用时 ${time}`,
    lost: (time, share) => `完成 ${share}，用时 ${time}`,
    streak: (days) => `🔥 连续 ${f.number(days)} 天`,
  },

  calendar: "日历",
  calendarNote: `最近 ${PAST_DAYS} 天的棋盘都可以补玩，补玩不计入连胜。`,
  results: {
    first: "一次通关",
    later: "之后通关",
    helped: "借助提示通关",
    lost: "未通关",
    unfinished: "未完成",
    missed: "错过",
    today: "还没玩",
  },
};
