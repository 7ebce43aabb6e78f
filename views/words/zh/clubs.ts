import {
  CLUB_LIFE_DAYS,
  MAX_CLUBS_PER_PLAYER,
  MAX_MEMBERS,
} from "../../../engine/clubs/club.ts";
import type { enClubs } from "../en/clubs.ts";
import { f, noun } from "./phrases.ts";

export const zhClubs: typeof enClubs = {
  title: "俱乐部",
  unnamed: "未命名的俱乐部",
  teaser: "给家人、同学或同事一个长期有效的链接。",
  suggestion: "建个俱乐部，和朋友比一比",
  preview: (club) => `加入扫雷俱乐部：${club}`,
  memberCount: noun("位成员"),

  start: "创建俱乐部",
  about:
    "俱乐部给家人、同学或同事一个长期有效的链接：看看谁通关了今日棋盘，每月排一次名，还能一起比赛。",
  name: "俱乐部名称",
  needsName: "请给俱乐部起个名字。",
  create: "创建",
  whatIsShown: "有俱乐部链接的人都能看到你的名字、每日挑战成绩和最佳用时。",

  invited: "邀请你加入",
  joinAbout: "加入后可以比较每日挑战的成绩，还能一起比赛。",
  join: "加入俱乐部",
  invite: "邀请别人",
  inviteAbout: "把这个链接发给他们。只有拿到链接的人才能看到俱乐部。",
  link: "俱乐部链接",
  qrCode: "俱乐部链接的二维码",

  toDaily: "前往今日棋盘",
  member: "成员",
  result: "成绩",
  outcomes: {
    none: "还没玩",
    helped: "借助提示通关",
    lost: "未通关",
    lostSoFar: (tries) => `已失败 ${tries} 次`,
    paused: "暂停过",
  },
  havePlayed: (played, members) =>
    `${f.number(members)} 人中已有 ${f.number(played)} 人玩过`,
  rank: "名次",
  cleared: "通关天数",
  points: "积分",
  rule:
    "不借助提示通关当天的棋盘：第一次得 3 分，第二次得 2 分，第三次得 1 分。",
  noPointsYet: "本月还没有人玩过每日挑战。",
  lastMonth: (most) => `上月第一（${f.number(most)} 分）：`,
  bests: "最佳用时",
  bestsNote: "每位成员最快的一局（计排名），单位为秒。",
  noBestsYet: "赢一局计排名的初级、中级或高级，你的用时就会出现在这里。",

  openMatches: "正在进行",
  newMatch: "一起玩",
  newMatchAbout: "在这里发起的比赛会显示在本页，不用另发链接。",
  level: "难度（对决使用固定棋盘）",
  phases: { lobby: "等人加入", countdown: "即将开始", running: "进行中" },

  manage: "管理俱乐部",
  ownSettings: "改名或退出",
  back: "返回俱乐部",
  names: "名称",
  rename: "重命名俱乐部",
  ownName: "你在这个俱乐部的名字",
  saveName: "保存名字",
  members: "成员",
  memberToChange: "成员（按加入先后排列）",
  chooseMember: "请先选择一位成员。",
  remove: "移出俱乐部",
  handOver: "设为管理员",
  membersAbout:
    "被移出的人还能再加入，除非你同时更换链接。俱乐部只有一位管理员，新管理员会接替你。",
  replace: "更换链接",
  replaceAbout:
    "更换后，其他人无法再用旧链接查看或加入俱乐部。现有成员不受影响。",
  leaving: "退出",
  leave: "退出俱乐部",
  leavingAbout: {
    member: "退出后，俱乐部里不再显示你的名字和成绩。",
    owner:
      "退出后，俱乐部里不再显示你的名字和成绩，最早加入的成员将成为管理员。",
    last: "你是唯一的成员，退出后俱乐部将被删除。",
  },
  done: {
    name: "名字已保存。",
    rename: "俱乐部已重命名。",
    remove: "对方已不再是成员。",
    owner: "俱乐部已交给新的管理员。",
    link: "俱乐部的链接已更换。",
  },

  unknown:
    `这个链接没有对应的俱乐部。链接可能已被更换，请向成员要新的链接。最后一位成员退出，或 ${CLUB_LIFE_DAYS} 天无人使用后，俱乐部也会解散。`,
  full: `俱乐部已满，共 ${MAX_MEMBERS} 位成员。`,
  tooMany:
    `你所在的俱乐部少于 ${MAX_CLUBS_PER_PLAYER} 个时，才能创建或加入新的俱乐部。`,
  nameNotAllowed: "网站管理员不允许你使用这个名字。",
  membersOnly: "只有俱乐部成员才能这样做。",
  ownerOnly: "只有俱乐部的管理员才能这样做。",
  notYourself: "不能移出自己，请改用“退出俱乐部”。",
  hasLeft: "这位玩家已不再是成员。",
};
