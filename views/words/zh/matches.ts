import { MATCH_LIMITS } from "../../../engine/matches/match.ts";
import type { enMatches } from "../en/matches.ts";

export const zhMatches: typeof enMatches = {
  together: "一起玩",
  kinds: "玩法",
  open: "进行中",
  startNew: "新开一场",
  past: "已结束",
  invite: "用这个链接邀请",
  qr: "链接的二维码",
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
    },
  },
  movedBy: (name) => `${name}：`,
  results: "结果",
  lastResults: "上一场的结果",
  unknown:
    `找不到这一场。比赛保留 ${MATCH_LIMITS.race.lifeDays} 天，其他玩法保留 ${MATCH_LIMITS.team.lifeDays} 天。`,
};
