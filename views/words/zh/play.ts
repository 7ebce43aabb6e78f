import type { enPlay } from "../en/play.ts";
import { zhDuel } from "./duel.ts";
import { cells, f, flags, list, mines, n, noun, seconds } from "./phrases.ts";

const makesPractice = (action: string): string =>
  `${action}后，本局不再排名并记为一负，但你可以继续扫完。再按一次确认。`;

export const zhPlay: typeof enPlay = {
  game: {
    board: (shape) => `棋盘，${shape}`,
    skip: "跳到命令框",
    command: "命令",
    commandExample: "C4 或 f D5",
    send: "执行",
    minesLeft: "剩余雷数",
    clock: "时间",
    clockUnit: (limit) => limit ? ` / ${limit} 秒` : " 秒",
    stillClock: "没有 JavaScript 时，计时器每走一步更新一次。",
    newGame: "新游戏",
    tool: "工具",
    tools: {
      open: "翻开",
      flag: "插旗",
      detect: "探测",
      point: "指出",
      bomb: "炸弹",
    },
    controls: "控制",
    verbs: {
      pause: "暂停",
      resume: "继续",
      end: "结束",
      undo: "撤销",
      hint: "提示",
      odds: "概率",
    },
    help: "求助",
    makesPractice: {
      pause: makesPractice("暂停"),
      hint: makesPractice("求助"),
      odds: makesPractice("查看概率"),
      undo: makesPractice("撤销"),
    },
    costsStreak: "用了它，本局将不计入连胜。再按一次确认。",
    isPractice: "本局是练习，不计排名。",
    information: "信息",
    player: "玩家",
    anonymous: "无名玩家",
    timeLeft: "剩余时间",
    round: "关卡",
    lives: "生命值",
    score: "得分",
    rating: "你的等级分",
    suits: "防雷服",
    detectors: "探测仪",
    back: "回到未完成的对局",
    tryAgain: "再试一次",
    ordinaryBoard: "改玩普通棋盘",
    offline: "连接已断开。你的操作已保留，恢复后会自动发送。",
    slow: "服务器回应较慢。你的操作已保留，正在发送。",
    asleep: "还在吗？点一下屏幕、动一下鼠标或按任意键继续。",
    askAgain: {
      end: "要放弃本局吗？再按一次“结束”确认。",
      start: "要放弃本局重新开始吗？再按一次“开始”确认。",
    },
    levels: "开始新游戏",
    zoom: "放大",
    wholeBoard: "显示整张棋盘",
    changeSize: "修改大小或雷数",
    tip: "数字表示周围有几颗雷。右键、长按或用“插旗”按钮，可以给雷插旗。",
    keys: "按键",
    close: "关闭",
  },

  cell: {
    states: {
      hidden: "未翻开",
      flag: "旗",
      question: "问号",
      blank: "空白",
      mine: "雷",
      exploded: "已爆炸的雷",
      "wrong-flag": "插错的旗",
      detected: "已探明的雷",
      found: "雷",
    },
    items: { suit: "防雷服", detector: "探测仪" },
    odds: (chance) => `风险 ${f.chance(chance)}`,
    hint: "提示",
    start: "从这里开始",
    betterGuess: "当时风险最低",
    misled: "导致双击踩雷",
    lostHere: "你踩雷的地方",
    wasSafe: "本可确定安全",
  },

  commands: {
    time: ["时间"],
    suit: ["防雷服"],
    detector: ["探测仪"],
    bonus: ["加倍"],
    open: ["翻开"],
    flag: ["插旗"],
    question: ["问号"],
    unmark: ["取消", "取消标记"],
    chord: ["双击"],
    detect: ["探测"],
    point: ["指出"],
    bomb: ["炸弹"],
    claim: ["判胜"],
    pause: ["暂停"],
    resume: ["继续"],
    end: ["结束", "认输"],
    nudge: ["点拨", "求助"],
    hint: ["提示"],
    why: ["为什么", "下一步"],
    undo: ["撤销"],
    odds: ["概率"],
    "odds off": ["关闭概率"],
    around: ["周围"],
    row: ["行"],
    column: ["列"],
    next: ["下一个"],
    previous: ["上一个"],
    status: ["状态"],
    help: ["帮助"],
  },

  say: {
    cell: (name, state) => `${name}：${state}。`,
    opened: (count) => `翻开了 ${cells(count)}。`,
    detected: (names) => `探测到 ${list(names)} 有雷。`,
    noneDetected: "没有探测到雷。",
    found: (suits, detectors) =>
      `找到 ${
        [
          suits && noun("件防雷服")(suits),
          detectors && noun("台探测仪")(detectors),
        ].filter((item) => item !== 0).join("和 ")
      }。`,
    lives: (count) => `生命值 ${f.number(count)}。`,
    exploded: (names) => `${list(names)} 是雷。`,
    survived: (lost, left) =>
      `失去${lost === 1 ? "一" : ` ${lost} `}件防雷服。生命值剩 ${
        f.number(left)
      }。`,
    marked: {
      flag: (name) => `${name} 已插旗。`,
      question: (name) => `${name} 已标问号。`,
      hidden: (name) => `${name} 已取消标记。`,
    },
    minesLeft: (count) => `还剩 ${mines(count)}。`,
    spareFlags: (count) =>
      `多插了 ${flags(count)}。取消多余的旗并翻开它下面的格子，即可完成。`,
    mismatch: (name, needs, has) =>
      `${name} 需要 ${flags(needs)}，现有 ${has} 面。`,
    wasted: {
      "already-open": (name) => `${name} 已经翻开。`,
      flagged: (name) => `${name} 插着旗，请先取消标记。`,
      detected: (name) => `${name} 是已探明的雷。`,
      exploded: (name) => `${name} 已经爆炸过了。`,
      "not-open": (name) => `${name} 还没翻开，不能双击。`,
      "not-marked": (name) => `${name} 没有标记。`,
      "nothing-to-open": (name) => `${name} 周围没有可翻开的格子。`,
      "no-detector": () => "你没有探测仪。",
      "nothing-to-learn": (name) => `${name} 周围都已探明，探测仪没有消耗。`,
    },
    refused: {
      ...zhDuel.refused,
      "game-over": "本局已经结束。",
      paused: "游戏已暂停，请先继续。",
      "not-paused": "游戏没有暂停。",
      "not-started": "请先翻开一格。",
      "too-many-moves": `一局最多 ${n.movesAGame} 步，现在只能结束。`,
      "not-in-mode": "这个模式没有这种操作。",
      "no-board-found": "没能及时找到无猜棋盘。请再试一次，或改玩普通棋盘。",
      "reward-first":
        "本关已通过，请先选择奖励：按 Tab 键选择，或输入奖励的名字。",
      "earlier-board": "这一步是针对之前关卡的，没有执行。",
      "partner-began": "队友刚刚抢先翻开了第一格，所以你这一步没有执行。",
      "flags-changed":
        "队友刚刚改动了那里的旗，所以没有翻开任何格子。请再看一眼。",
      "no-reward": "现在不能选这项奖励。",
      "too-hard": "这个局面太复杂，无法精确计算。",
      "odds-are-off": "概率本来就是关闭的。",
      "nothing-to-undo": "没有可以撤销的操作。",
      "result-stands": "本局成绩不变，撤销将在练习副本中进行。",
    },
    paused: "已暂停。",
    resumed: "已继续。",
    begin: "任选一格翻开，第一格总是安全的。",
    mistimed: "服务器的时钟被调回过，本局不计排名。",
    dailyBegins: "大家玩的都是这张棋盘，全程不用猜。祝你好运！",
    nowPractice: "本局现在算练习。",
    startAt: (name) => `请从 ${name} 开始。`,
    flags: (names) => `${flags(names.length)}：${list(names)}。`,
    mines: (names) => `${mines(names.length)}：${list(names)}。`,
    hidden: (names) =>
      names.length === 0
        ? "没有未翻开的格子。"
        : `${cells(names.length)}未翻开：${list(names)}。`,
    row: (row, runs) => `第 ${row} 行：${runs}。`,
    column: (column, runs) => `${column} 列：${runs}。`,
    // Before a digit there has to be a word, or "C 1" would sound like a cell.
    run: (from, to, state) =>
      `${from === to ? from : `${from} 到 ${to}`} ${
        /^\d/.test(state) ? `是 ${state}` : state
      }`,
    noNext: "所有数字周围都没有未翻开的格子。",
    hiddenCount: (count) => `${cells(count)}未翻开。`,
    seconds: (count) => `用时 ${seconds(count)}。`,
    secondsLeft: (count) => `还剩 ${seconds(count)}。`,
    kit: (lives, detectors) =>
      `生命值 ${f.number(lives)}。探测仪 ${f.number(detectors)} 台。`,
    score: (count) => `得分 ${f.number(count)}。`,
    played: (count) => `走了 ${noun("步")(count)}，然后：`,
    likewise: (names) => `${list(names)} 也是如此。`,
    likewiseMany: (count) => `另有 ${cells(count)}也是如此。`,
    more: "其余内容请再问一次。",
    untold: "其余结果太多，不再逐一播报。",
    help:
      "输入格子即可翻开，例如 C4。后接格子的命令：插旗、问号、取消、双击、探测、指出、炸弹、周围、下一个、上一个。读棋盘：行 4、列 C、状态。单独使用：暂停、继续、点拨、提示、为什么、概率、关闭概率、撤销、结束、判胜。远征中选择奖励：时间、防雷服、探测仪、加倍。命令之间用分号隔开。",
  },
};
