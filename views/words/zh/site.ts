import type { enSite } from "../en/site.ts";
import { f, list, mines, n, noun } from "./phrases.ts";

export const zhSite: typeof enSite = {
  units: {
    points: noun("分"),
    mines,
    round: (round) => `第 ${round} 关`,
    days: noun("天"),
    time: (ms) => `${f.fixed(ms / 1000, 3)} 秒`,
    margin: (ms) => `${f.fixed(ms / 1000, ms < 100 ? 3 : 1)} 秒`,
    shape: (width, height, count) => `${width} × ${height}，${mines(count)}`,
  },

  nav: {
    label: "网站导航",
    places: {
      play: "游戏",
      daily: "每日",
      learn: "学习",
      together: "一起玩",
      records: "成绩",
    },
    menu: "菜单",
    skip: "跳到正文",
    leaderboard: "英雄榜",
    stats: "统计",
    settings: "设置",
    help: "帮助",
    quit: "退出",
    languages: "语言",
  },

  modes: { classic: "经典", arcade: "秘密武器" },
  levels: {
    beginner: "初级",
    ten: "十乘十",
    intermediate: "中级",
    expert: "高级",
    custom: "自定义",
  },
  origins: {
    race: "比赛",
    team: "组队",
    duel: "对决",
    brought: "导入的棋盘",
    retried: "重玩",
    daily: "每日挑战",
    drill: "错题",
  },
  noGuess: "无猜",
  limited: `限时 ${n.roundSeconds} 秒`,
  relaxed: "不限时",

  welcome: {
    anyKey: "按任意键进入游戏",
    tap: "轻点进入游戏",
    resume: "继续上一局",
    paused: "已暂停",
    back: "欢迎回来！",
    playedBefore: "在别的浏览器里玩过？",
    backAs: { before: "欢迎回来，", after: "！" },
    goOn: (title) => `继续：${title}`,
    cleared: (share) => `已完成 ${f.percent(share)}`,
    olderGames: "其他未完成的对局",
    todaysBoard: "今日棋盘",
    streak: (days) => `已连胜 ${noun("天")(days)}。`,
    firstLesson: "第一次玩？从这里学起",
    nextLesson: "你的下一课",
    drill: "重练输掉的局面",
    drillAbout: "当时有安全的格子，你能找到吗？",
    moreWays: "更多玩法",
    arcade:
      `在 ${n.roundSeconds} 秒内尽量多翻开安全格，途中还能找到防雷服和探测仪。`,
    round: "秘密武器",
    nameFirst: "起个名字，开始玩",
    options: "更改名字或时限",
    ownBoard: "自己的棋盘",
    ownBoardAbout: "试试六边形或公平猜测，自选大小，或者导入棋盘和录像。",
    choose: "选择棋盘",
    custom: "自定义棋盘",
    bring: "导入棋盘",
  },

  form: {
    title: "新游戏",
    name: "你的名字",
    width: "宽度",
    height: "高度",
    mines: "雷数",
    mode: "模式",
    noGuess: "无猜棋盘",
    chain: "连锁双击（十乘十以外不计排名）",
    board: "棋盘文本",
    boardHint:
      "每行文字是棋盘的一行：* 是雷，. 是安全格。在秘密武器中，S 是防雷服，D 是探测仪。也可以粘贴 Simon Tatham 扫雷的游戏 ID。",
    whyName: "你的最佳得分会登上英雄榜，所以需要一个名字，昵称也可以。",
    nameIfArcade: "名字（秘密武器用）",
    unranked: "这类对局随便玩玩，不计排名。",
    start: "开始",
    forPoints: "得分模式",
    tenAbout:
      "10 × 10 的小棋盘，10 颗雷。翻开数字周围的格子会引发连锁，一下翻开一大片。",
    playTen: "玩十乘十",
  },

  goodbye: {
    title: "感谢游玩，再见",
    latest: "你最近的成绩",
    back: "返回游戏",
    play: "来玩一局",
  },

  errors: {
    home: "回到首页",
    400: "操作没有成功",
    403: "请求来自其他网站",
    404: "这里什么也没有",
    408: "等待超时",
    409: "无法完成",
    413: "内容太大",
    429: "请慢一点",
    500: "出错了",
    503: "请稍候",
    malformed: "无法读取表单，请再试一次。",
    crossSite: "只有本站页面可以提交到这里。程序必须发送 Origin 请求头。",
    notFound:
      `没有这个页面。进行中的对局只有玩家本人能看，对局保留 ${n.gameLifeDays} 天。`,
    noCookies:
      "需要启用 Cookie：对局属于开始它的浏览器。请允许本站使用 Cookie，然后重新开始。",
    ifYours: "如果这是你的对局，需要启用 Cookie 才能认出你。",
    notRanked: "只有计排名的经典模式胜局才能在这里登上英雄榜。",
    notEnded: "本局还没有结束。",
    neverDealt: "本局在布雷之前就结束了。",
    tooLarge: (kilobytes) => `这里最多只能发送 ${f.number(kilobytes)} KB。`,
    tooManyFields: (most) => `一个表单最多只能有 ${most} 个字段。`,
    notEchoed: "你发送的内容太长，无法在这里再次显示。",
    stalled: "表单没有及时送达，请重新发送。",
    busy: "服务器正忙，请稍后再试，同一步不会被执行两次。",
    tooFast: "请求太频繁，请稍等一秒再试。",
    tooManyPlayers: "来自你所在网络的新玩家太多，请一分钟后再试。",
    playerAllowance:
      "你每天可新开对局和上传的额度已用完。额度会逐渐恢复，请稍后再试。已开始的对局仍可继续。",
    addressAllowance:
      "你所在网络每天可新开对局和上传的额度已用完。额度会逐渐恢复，请稍后再试。已开始的对局仍可继续。",
    unexpected: "是我们这边出了问题，请重试。",
    unavailable: "数据库暂时没有响应。请稍后刷新，同一步不会被执行两次。",
    damaged:
      "存储的记录已损坏，我们没有改动它。如果它是你的记录并且让你无法游玩，可以在“设置”里清除数据。",
    newer: "存储的记录来自更新版本的游戏，网站正在升级，请稍后再试。",
  },

  problems: {
    field: (field) => `“${field}”的值无效。`,
    side: (label) => `${label}必须是 ${n.minSide} 到 ${n.maxSide} 的整数。`,
    mines: (most) =>
      `雷数必须是 1 到 ${f.number(most)} 的整数，至少留一个安全格。`,
    key: "按键只能是一个英文字母、一个数字，或 , . ; ' / [ ] = - 之一。",
    keyClash: (key, actions) =>
      `${key} 同时用于${
        list(actions.map((action) => `“${action}”`))
      }，请改掉其中一个。`,
    timeZone: "无法识别这个时区，请填写类似 Asia/Shanghai 的名称。",
    moveAlone: "要从某一步接着玩，还需指明是哪一局。",
    confirm: "请先勾选确认，再清除数据。",
    name: {
      empty: "请输入名字。",
      "too-long":
        `名字最多 ${n.nameCharacters} 个字符，且不超过 ${n.nameBytes} 字节。`,
      control: "名字不能包含控制字符或改变文字方向的字符。",
    },
    command: {
      empty: () => "请输入命令，例如 C4 或 f D5。",
      "too-many": () => `一次最多发送 ${n.movesAPost} 步。`,
      "unknown-word": (word) =>
        `“${word}”既不是命令也不是格子。试试 C4 或 f D5。`,
      "needs-cell": (word) => `“${word}”后面需要一个格子，例如 B2。`,
      "needs-row": (word) => `“${word}”后面需要行号，例如 2。`,
      "needs-column": (word) => `“${word}”后面需要列的字母，例如 B。`,
      "takes-nothing": (word) => `“${word}”需单独使用。命令之间请用分号隔开。`,
      "off-board": (word) => `${word} 不在棋盘上。`,
    },
  },
};
