import { DUEL } from "../../../engine/variants/duel/constants.ts";
import type { enDuel } from "../en/duel.ts";
import { cells, list } from "./phrases.ts";

const RULE =
  `两人轮流找雷。找到一颗就接着走，先找到 ${DUEL.target} 颗的人获胜。每人有一枚炸弹，落后时可以用它拿下 5 × 5 区域里的雷。`;

export const zhDuel: typeof enDuel = {
  title: "和朋友对决",
  teaser: "轮流出手，比谁找到的雷多。",
  rule: RULE,
  goal: `先找到 ${DUEL.target} 颗雷的人获胜。`,
  start: "邀请朋友对决",
  levels: { easy: "简单", medium: "中等", hard: "困难" },
  levelsAbout: { easy: "常会看漏", medium: "会算概率", hard: "很少送分" },
  againstComputer: "和电脑的对决",

  preview: (name) => `${name} 向你发起扫雷对决`,
  invited: "有人向你发起了对决！",
  hosting: "把链接发给朋友，对方加入后对决就开始。",
  join: "接受对决",
  play: "开始",
  leave: "取消对决",
  rematch: "再来一局",
  rematchOffered: "对手加入后，下一局就开始。",
  isRematch: "新的一局！",
  toRematch: "前往下一局",
  hasRematch: "已经有下一局了。",
  ownGame: "查看棋盘",
  another: "自己发起一场对决",
  players: "双方",
  standings: "对决页面",
  standingsShort: "详情",
  minesFound: "找到的雷",
  duelsWon: "胜局",
  winner: "胜者",
  outOf: (target) => `/${target}`,
  hasBomb: "还有炸弹",
  bombLeft: "你的炸弹还在。",
  aimed: (cell) => `再按一次 ${cell}，把炸弹投到这一片。`,

  yourMove: "轮到你了。",
  theirMove: "轮到对手了。",
  waitingFor: (name) => `正在等 ${name}。`,
  taken: (count) => `得 ${count} 分。`,
  score: (first, second) => `比分 ${first} 比 ${second}。`,
  ownScore: (own, theirs) =>
    own === theirs ? `双方 ${own} 平。` : `你 ${own} 分，对方 ${theirs} 分。`,
  did: {
    friend: "对手",
    computer: "电脑",
    sentence: (who, deeds) => `${who}${deeds.join("，")}。`,
    bombed: (cell) => `把炸弹投在了 ${cell}`,
    found: (names) => `找到了 ${list(names)} 的雷`,
    opened: (cell, number) => `翻开了 ${cell}，是 ${number}`,
    flooded: (cell, count) => `从 ${cell} 翻开了 ${cells(count)}`,
  },
  yours: "你的",
  foundBy: (name) => `${name} 找到的`,
  justNow: "新的",

  resign: "认输",
  askAgain: "确定认输吗？再按一次“认输”确认。",
  claim: "判我获胜",
  mayClaim: "你可以要求判胜了。",
  claimed: "要求判胜。",
  wonBy: (name) => `${name} 赢得了对决。`,
  wonTitle: "对决获胜",
  endings: {
    score: { won: "你赢得了对决。", lost: "你输掉了对决。" },
    resignation: { won: "对手认输，你赢了。", lost: "你认输了。" },
    claim: {
      won: `对手 ${DUEL.claimDays} 天没有走，你赢了。`,
      lost: `你 ${DUEL.claimDays} 天没有走，被判负。`,
    },
  },
  slipTitles: {
    "passed-over": "漏掉的必中雷",
    "gave-opening": "送给对手的空白区",
  },
  slips: {
    "passed-over": (name, cell) => `${name} 漏掉了 ${cell}，那里一定是雷。`,
    "gave-opening": (name, cell) =>
      `${name} 翻开了空白格 ${cell}，送给对手一片线索。`,
  },

  refused: {
    "not-your-turn": "还没轮到你。",
    "earlier-turn": "那一步是上一回合的，所以没有执行。现在轮到你了。",
    "already-found": "那颗雷已经被找到了。",
    "no-bomb": "你的炸弹已经用掉了。",
    "not-behind": "只有落后时才能投炸弹。",
    "nothing-to-bomb": "那一片已经全翻开了，炸弹还在你手里。",
    "too-soon-to-claim": `对手满 ${DUEL.claimDays} 天没有走，你才能要求判胜。`,
  },
  notHere: "对决中没有插旗、双击、提示、撤销和暂停。",
  ended: "对决已经结束。",
  full: "这场对决已经有两位玩家了。",
  notSeated: "你不在这场对决中。",
  notEnded: "这场对决还没有结束。",
  tooLateToLeave: "对决已经开始。要放弃，请在对局里按“认输”。",
  help: {
    title: "对决",
    text: [
      `${RULE}翻到安全的格子会显示数字，然后换对方走。`,
      "炸弹会翻开整片区域，然后换对方走。可以选“炸弹”工具、按探测键，或者输入“炸弹 C4”。在“一起玩”里可以和朋友或电脑对决。",
    ],
  },
};
