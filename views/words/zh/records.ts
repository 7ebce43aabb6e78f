import {
  MAX_HUMAN_BBBV_PER_SECOND,
  MIN_HUMAN_MS,
} from "../../../engine/records/rows.ts";
import type { enRecords } from "../en/records.ts";
import { f, n } from "./phrases.ts";

export const zhRecords: typeof enRecords = {
  leaderboard: {
    tables: "榜单",
    rank: "名次",
    name: "名字",
    pauses: "暂停次数",
    date: "日期",
    you: "你",
    empty: "榜上还没有人，第一名等你来拿。",
    top: (count) => `显示前 ${count} 名`,
    yours: (result, rank) =>
      `你的最佳成绩是 ${result}，排第 ${f.number(rank)} 名。`,
    yoursBelow: (result, ranks) =>
      `你的最佳成绩是 ${result}，排在前 ${f.number(ranks)} 名之外。`,
    period: "时间范围",
    periods: { day: "今日", week: "本周", all: "总榜" },
    spans: {
      day: "每天从 UTC 00:00 算起。",
      week: "每周从周一 UTC 00:00 算起。",
    },
    rankToday: (rank) => `今日第 ${rank} 名。`,
    flagless: "未插旗",
    tooFast: "超出手速",
    tooFastAbout: `这些成绩用时不到 ${
      MIN_HUMAN_MS / 1000
    } 秒，或每秒有效点击超过 ${MAX_HUMAN_BBBV_PER_SECOND} 次，因此单独排名。`,
    replacesRow: "如果登榜，它会取代你现有的成绩。",
    listedApart: "这个速度会列入“超出手速”，单独排名。",
    barred: "网站管理员已禁止你登上英雄榜。",
    nameRemoved: "网站管理员已移除你的名字，请换一个名字登上英雄榜。",
    rowRemoved: "网站管理员已将本局移出英雄榜。",
    watch: (name) => `${name} 的对局回放`,
    play: "来一局",
  },

  stats: {
    empty:
      "玩一局计排名的对局，你的胜场、连胜和最佳用时就会显示在这里。每日挑战单独统计，练习不计入。",
    note: "一开始就是练习的对局不计入统计。",
    abandonedNote:
      "计排名的对局如果中途离开，或因提示、暂停转为练习，算作弃局，记一负。",
    games: "局数",
    wins: "胜局",
    abandoned: "弃局",
    today: "今日",
    lastGames: (count) => `最近 ${count} 局`,
    wonOf: (wins, games) => `${f.number(games)} 局 ${f.number(wins)} 胜`,
    bestRate: "最佳 3BV/s",
    bestEfficiency: "最佳效率",
    meanOfWins: (count) => `最近 ${count} 胜平均`,
    meanOfScores: (count) => `最近 ${count} 次平均分`,
    allGames: "在对局记录中查看",
    others: "其他榜单一览",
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
    game: "对局",
    result: "结果",
  },

  history: {
    title: "对局记录",
    best: "个人最佳",
    table: "榜单",
    all: "全部",
    practice: "练习",
    sort: "排序",
    sorts: {
      date: "最新在前",
      time: "胜局按用时",
      rate: "胜局按 3BV/s",
      efficiency: "胜局按效率",
    },
    results: {
      won: "胜",
      lost: "负",
      abandoned: "弃局",
      unfinished: "未完成",
      finished: "完赛",
    },
    becamePractice: "已转为练习",
    clearedAsPractice: "转为练习后通关",
    place: (rank, racers) => `${racers} 人中第 ${rank} 名`,
    show: "查看",
    next: "下一页",
    first: "第一页",
    download: "下载 CSV",
    empty: "你完成的每一局都会出现在这里，还能看回放。",
    noMatch: "没有符合条件的对局。",
    unsorted: "只有胜局能这样排序，所以这里按最新在前排列。",
    note: `对局保留 ${n.gameLifeDays} 天，个人最佳与你的成绩记录保留同样久。`,
  },
};
