import type { enRecords } from "../en/records.ts";

export const zhRecords: typeof enRecords = {
  leaderboard: {
    tables: "榜单",
    rank: "名次",
    name: "名字",
    pauses: "暂停次数",
    date: "日期",
    you: "你",
    yourRank: (rank) => `你排第 ${rank} 名。`,
    empty: "榜上还没有人，第一名等你来拿。",
    top: (count) => `显示前 ${count} 名`,
    yours: (result) => `你的最佳成绩是 ${result}，排在更后面。`,
    watch: (name) => `${name} 的对局回放`,
    play: "来一局",
  },

  stats: {
    empty: "完成一局计排名的游戏后，这里会显示你的数据。",
    note: "练习和未完成的对局不计入统计。",
    games: "局数",
    winRate: "胜率",
    streak: "当前连胜",
    bestStreak: "最长连胜",
    best: "最佳",
    median: "中位数",
    times: "最近获胜的用时",
    scores: "最近的得分",
    medianNote: (count) => `中位数和图表取最近 ${count} 个成绩。`,
    asTable: "以表格查看图表",
    order: "从早到晚",
    recent: "最近对局",
    game: "对局",
    result: "结果",
    won: "胜",
    lost: "负",
  },

  daily: {
    about:
      "所有人同玩一张中级棋盘，每天 UTC 00:00 更新。全程无需猜雷，起始格已经翻开。每天只有一次机会，棋盘出现即开始计时。",
    start: "挑战今日棋盘",
    resume: "继续今日棋盘",
    review: "查看今日对局",
    won: (time) => `你已完成今日棋盘，用时 ${time}。`,
    lost: "今天没能通关。新棋盘在 UTC 00:00 更新。",
    streak: "每日连胜",
  },
};
