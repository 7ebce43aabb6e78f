import { MATCH_LIMITS } from "../../../engine/matches/match.ts";
import { TEAM_LIVES } from "../../../engine/variants/team.ts";
import type { enTeam } from "../en/team.ts";
import { cells, f, flags, list, mines } from "./phrases.ts";

const MOST = MATCH_LIMITS.team.seats;

export const zhTeam: typeof enTeam = {
  title: "组队扫雷",
  teaser: "大家同扫一张棋盘。",
  rule:
    `最多 ${MOST} 人同扫一张棋盘，全队共有 ${TEAM_LIVES} 条命。朋友随时可以加入。`,
  cost: "踩雷会让全队少一条命。",
  moreChoices: "更多选项",
  sizeNote: "这些尺寸只用于自定义难度。",
  guessing: "猜雷",
  deals: { on: "完全不用猜", off: "可能要猜" },
  start: "开始组队扫雷",
  notDealt: "没能及时找到这个尺寸的无猜棋盘。请减少雷数，或者允许猜雷。",

  preview: (name) => `${name} 邀请你一起扫雷`,
  invited: "你收到了邀请！加入队伍就能马上开始。",
  hosting: "把链接发给朋友，他们随时可以加入。",
  youLeft: "你已离开队伍。只要还有空位，就可以再加入。",
  size: (count) => `队里有 ${count} 人。`,
  join: "加入队伍",
  play: "加入队伍",
  leave: "离开队伍",
  leaveShort: "离开",
  rematch: "再来一张",
  toRematch: "前往下一张棋盘",
  ownGame: "查看棋盘",
  another: "自己组一支队伍",
  players: "队伍",
  standings: "队伍页面",
  invite: "邀请",
  inviteHint: "朋友随时可以加入。",
  goOn: "继续组队扫雷",
  nextBoardHint: "队伍不变，换了新棋盘。",
  whatsNew: "最新动态",
  columns: { opened: "翻开", flags: "插旗", mines: "踩雷" },
  openedUnit: " 格已翻开",
  left: "已离开",
  flagOf: (name) => `${name} 插的`,

  underWay: "棋盘已经开始，每个人随时都可以操作。",
  pointed: (cell) => `已指出 ${cell}。`,
  moves: { join: "加入了队伍。", leave: "离开了队伍。" },
  events: {
    join: (name) => `${name} 加入了。`,
    leave: (name) => `${name} 离开了。`,
    point: (name, cell) => `${name} 指了指 ${cell}。`,
    mine: (name, cell) => `${name} 在 ${cell} 踩了雷。`,
  },
  livesLeft: (count) => `全队还剩 ${count} 条命。`,
  playingWith: (names) => `你的队友有 ${list(names)}。`,
  alone: "队里没有其他人。",
  lately: (name, done) =>
    `你上一步之后，${name} ${
      [
        ...done.opened > 0 ? [`翻开了 ${cells(done.opened)}`] : [],
        ...done.flags > 0 ? [`插了 ${flags(done.flags)}`] : [],
        ...done.mines > 0 ? [`踩了 ${mines(done.mines)}`] : [],
      ].join("，")
    }。`,
  nothingLately: "你上一步之后，还没有人翻格或插旗。",
  notBegun: "还没有人翻开格子。",
  progress: (share, left) => `已扫完 ${f.percent(share)}，还剩 ${left} 条命。`,
  openedLately: (count) => `你上一步之后，队友翻开了 ${cells(count)}。`,
  hasNext: "已经有下一张棋盘了。",
  cleared: (ms) => `全队通关，用时 ${f.fixed(ms / 1000, 3)} 秒。`,
  outcomes: { won: "全队通关了。", lost: "全队的命用完了。" },

  notHere:
    "组队时没有提示、撤销和暂停，也不能替别人结束对局。不想玩了就按“离开”。",
  ended: "这局组队扫雷已经结束。",
  full: "这支队伍没有空位了。",
  notSeated: "你不在这支队伍里。",
  notEnded: "这张棋盘还没有结束。",
  help: {
    title: "组队扫雷",
    text: [
      `最多 ${MOST} 人同扫一张棋盘。在“一起玩”里开始组队，再把链接发给朋友。全队共有 ${TEAM_LIVES} 条命，你随时可以离开，也随时可以回来。`,
      "想让队友看某一格，可以选“指出”工具再点它，在那一格上按探测键，或者输入“指出 C4”。输入“状态”可以听到你上一步之后队友做了什么。",
    ],
  },
};
