import { MATCH_LIMITS } from "../../../engine/matches/match.ts";
import { CLOSING_MINUTES, OPEN_DAYS } from "../../../engine/matches/race.ts";
import { MINE_PENALTY_MS } from "../../../engine/variants/race.ts";
import { enRace } from "../en/race.ts";
import { f, seconds } from "./phrases.ts";

const MAX_RACERS = MATCH_LIMITS.race.seats;
const PENALTY_SECONDS = MINE_PENALTY_MS / 1000;

export const zhRace: typeof enRace = {
  title: "和朋友比赛",
  teaser: "同一张棋盘，同一个开局，发个链接就行。",
  about: "所有人玩同一张无猜棋盘，开局相同，最快的人获胜。",
  rule: `踩雷加罚 ${PENALTY_SECONDS} 秒。没有提示、撤销和暂停。`,
  cost: `踩雷加罚 ${PENALTY_SECONDS} 秒。`,
  starts: { together: "同时开赛", anytime: "随时参赛" },
  startsAbout: {
    together: `最多 ${MAX_RACERS} 人，倒计时后开始`,
    anytime: `开放 ${OPEN_DAYS} 天，各自计时`,
  },
  challenge: "向朋友发起挑战",
  challengeAbout:
    `朋友会拿到本局的棋盘和起始格，有 ${OPEN_DAYS} 天时间来超过你。在此期间，只有完赛的人能看到你的对局。`,
  invited: "你收到了比赛邀请。比赛由房主开始。",
  hosting: "把链接发给朋友，人到齐就可以开始。",
  hostAway: "房主暂时不在，你可以开始比赛。",
  waiting: "正在等待房主，比赛会自动开始。",
  startsIn: (count) => `比赛将在 ${seconds(count)}后开始。`,
  running: "比赛进行中，所有人都已开始计时。",
  openUntil: (date, hour) =>
    `开放至 ${date} ${hour}。每位选手从自己开局时计时。`,
  challenged: (name, result) => `${name} 向你发起挑战，目标是超过 ${result}。`,
  yours: "你的比赛",
  yoursToPlay: "你的棋盘在等你。",
  phases: {
    lobby: "等待开始。",
    countdown: "即将开始。",
    running: "进行中。",
  },
  preview: {
    invitation: (name) => `${name} 邀请你来一场扫雷比赛`,
    challenge: (name, time) => `${name} 用 ${time}扫完了这张棋盘，你能更快吗？`,
    ended: (name) => `${name} 发起的扫雷比赛的结果`,
  },
  ended: "比赛已结束。",
  join: "加入比赛",
  play: "开始计时并开局",
  start: "选一个难度，开始倒计时：",
  startAt: (level) => `开始${level}比赛`,
  leave: "退出比赛",
  otherWays: "或改为随时参赛",
  another: "自己发起一场比赛",
  rematch: "再来一场",
  toRematch: "前往下一场",
  ownGame: "你的对局",
  players: "选手",
  standings: "排名",
  seat: "座位",
  mines: "踩雷",
  notes: {
    host: "房主",
    notBegun: "未开局",
    left: "已退出",
    ranked: "挑战目标",
    practice: "挑战目标（练习）",
  },
  penalty: (count) => `加罚 ${seconds(count * PENALTY_SECONDS)}。`,
  go: "比赛开始。",
  notHere: "比赛中没有提示、撤销、暂停和探测仪。",
  cleared: (ms) => `通关，用时 ${f.fixed(ms / 1000, 3)} 秒。`,
  joined: (name, count) => `${name} 已加入，现有 ${count} 名选手。`,
  place: (rank, name, result) => `第 ${rank} 名：${name}，${result}。`,
  leads: (name) => `${name} 领先。`,
  youLead: "你领先。",
  finished: (name, time) => `${name} 完赛，用时 ${time}。`,
  closing: `比赛最迟在第一人完赛 ${CLOSING_MINUTES} 分钟后结束。`,
  closingLater: "最好成绩含有罚时，只要还有可能被超过，比赛就会继续。",
  won: (name) => `${name} 赢得了比赛。`,
  youWon: "你赢得了比赛。",
  nobodyWon: "没有人完赛。",
  help: {
    title: "比赛",
    text: [
      `在“一起玩”里发起比赛，再把链接发给朋友。所有人从同一个开局玩同一张棋盘：可以倒计时后同时开赛，也可以在 ${OPEN_DAYS} 天内随时参赛。一局结束后，点“向朋友发起挑战”就能用这张棋盘比赛。`,
      `踩雷加罚 ${PENALTY_SECONDS} 秒，那颗雷会一直显示。用时最短者获胜。命令 status 会报出排名。`,
    ],
  },
  full: `比赛已满员，共 ${MAX_RACERS} 人。`,
  notSeated: "你不在这场比赛中。",
  notHost: "只有房主能开始比赛，除非房主离开满一分钟。",
  notEnded: "这场比赛还没有结束。",
  tooLateToLeave: "你的成绩会留在这场比赛里。要放弃，请结束你的对局。",
  notDealt: "没能及时找到无猜棋盘，请重试。",
  secret: "这张棋盘正在比赛中。比赛结束前，只有完赛的人能看到雷的位置。",
  stillSecret: "每日挑战要等这一天在所有时区都结束后，才能用来比赛。",
  notClassic: "只有从空白棋盘开始的经典对局才能用来比赛。",
  overAtOnce: "那一局第一步就结束了，没法比赛。",
};
