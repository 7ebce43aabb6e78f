import type { enEnding } from "../en/ending.ts";
import { f } from "./phrases.ts";

export const zhEnding: typeof enEnding = {
  ending: {
    won: (ms) => `你赢了，用时 ${f.fixed(ms / 1000, 3)} 秒。`,
    gameOver: "游戏结束。",
    noLives: "生命值耗尽。",
    timeUp: "时间到。",
    gaveUp: "你结束了本局。",
    abandoned: "你放弃本局，另开了一局。",
    wonTitle: "扫雷成功",
    lostTitle: "游戏结束",
    personalBest: "个人最佳！",
    fault: "是我的失误吗？",
    time: "用时",
    bbbv: "3BV",
    rate: "3BV/s",
    clicks: "点击数",
    efficiency: "效率",
    nextRound: "下一局",
    retry: "重玩这张棋盘",
    retryNote: "（练习）",
    replay: "回放",
    share: "分享链接",
    secret: "在今天结束（UTC 00:00）之前，只有你能查看这一局。",
    download: "下载棋盘：",
    asText: "文本",
    askName: "请在英雄榜留下你的名字：",
    enter: "登上英雄榜",
    rename: "修改名字",
    later: "以后再说",
    listed: "去英雄榜看看",
    outdone: (result) => `英雄榜上保留的是你的最佳成绩：${result}。`,
    newBest: (margin) => `比之前的最佳提高了 ${margin}。`,
    rank: {
      listed: (rank) => `排第 ${rank} 名。`,
      better: (rank) => `可排第 ${rank} 名。`,
    },
    entered: "已登上英雄榜。",
    auto: "以后的最佳成绩自动用这个名字上榜",
    copy: "复制",
    copied: "已复制。",
    notCopied: "内容已选中，请手动复制。",
  },

  onlooker: {
    somebody: "一位玩家",
    brought: "导入的棋盘",
    fault: "本可以避免吗？",
    won: (who, ms) => `${who}赢了，用时 ${f.fixed(ms / 1000, 3)} 秒。`,
    gaveUp: (who) => `${who}结束了本局。`,
    abandoned: (who) => `${who}放弃本局，另开了一局。`,
    forced: (risk, best) =>
      `当时没有安全的格子：所冒的风险是 ${f.chance(risk)}，最低的是 ${
        f.chance(best)
      }。`,
    wasted: {
      flagged: (name) => `${name} 插着旗，没有翻开。`,
      "no-detector": () => "当时没有探测仪。",
      "nothing-to-learn": (name) => `${name} 周围都已探明。`,
    },
  },
};
