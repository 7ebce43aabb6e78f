import { MATCH_LIMITS } from "../../../engine/matches/match.ts";
import type { enMatches } from "../en/matches.ts";

export const zhMatches: typeof enMatches = {
  together: "一起玩",
  kinds: "玩法",
  open: "进行中",
  startNew: "新开一场",
  past: "已结束",
  invite: "用这个链接邀请",
  scan: "也可以让朋友扫码",
  inChatApp:
    "是在聊天软件里打开的吗？要沿用你的成绩，请在常用的浏览器里打开这个链接，或者",
  pairBrowser: "把两个浏览器配对。",
  goneToRematch: "这一场已结束，下一场已经开设。",
  lost: "连接已断开，恢复后本页会自动更新。",
  qr: "链接的二维码",
  refresh: "刷新",
  you: "你",
  computer: {
    title: "和电脑玩",
    teaser: "它随时奉陪。",
    choose: "选择玩法",
    about: "随时奉陪的对手，强弱由你选。",
    names: {
      easy: "电脑（简单）",
      medium: "电脑（中等）",
      hard: "电脑（困难）",
      slow: "电脑（慢速）",
      steady: "电脑（中速）",
      fast: "电脑（快速）",
      own: "电脑（同速）",
    },
  },
  movedBy: (name) => `${name}：`,
  results: "结果",
  lastResults: "上一场的结果",
  unknown:
    `找不到这一场，可能大家都已离开。比赛保留 ${MATCH_LIMITS.race.lifeDays} 天，其他玩法保留 ${MATCH_LIMITS.team.lifeDays} 天。`,
};
