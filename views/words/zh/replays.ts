import { MAX_RECORDINGS } from "../../../engine/replays/recorded.ts";
import type { enReplays } from "../en/replays.ts";
import { zhFigures } from "./figures.ts";
import { f, n } from "./phrases.ts";

export const zhReplays: typeof enReplays = {
  replay: {
    title: "回放",
    first: "开头",
    previous: "上一步",
    next: "下一步",
    last: "结尾",
    play: "播放",
    stop: "停止",
    position: "步数",
    step: (move, moves) =>
      `第 ${f.number(move)} 步，共 ${f.number(moves)} 步。`,
    move: (move) => `第 ${f.number(move)} 步`,
    helped: {
      nudge: "请求了点拨。",
      hint: "查看了提示。",
      odds: "查看了概率。",
    },
    guesses: "猜雷",
    noGuesses: "没有：每一格在翻开时都可以确定安全。",
    unjudged: (move) => `从第 ${f.number(move)} 步起计算量过大，未作分析。`,
    toGame: "本局结果",
    speed: "速度",
    showOdds: "显示概率",
    hideOdds: "隐藏概率",
    noOdds: "暂停时棋盘是隐藏的，没有概率可看。",
    share: "这一步的链接",
    copy: "分享这一步",
    offline: "连接已断开，回放已停止。",
    gone: "这一局已不存在，回放已停止。",
    retrying: "服务器正忙，回放稍后继续。",
    busy: "服务器没有发来后面的步骤。请稍后再试。",
    results: { won: "胜利", lost: "失败", unfinished: "未完成" },
    progress: (solved, bbbv, time) =>
      `3BV 进度：用时 ${time}，完成 ${f.number(solved)}，共 ${
        f.number(bbbv)
      }。`,
    ticks: "刻线表示猜雷。",
    wrongFlags: "插错的旗",
    wrongFlag: (cell) => `${cell} 插了旗，但没有雷。`,
    wasted: "无效点击",
    idleClick: (cell) => `点击 ${cell} 没有任何效果。`,
    idleChord: (cell) => `双击 ${cell} 没有翻开任何格子。`,
    offBoardClicks: (count) => `有 ${f.number(count)} 次点在棋盘之外。`,
    hesitations: "最长的停顿",
    waited: (time, cell) =>
      `${cell ? `点 ${cell} ` : "这一步"}之前停了 ${time}。`,
    none: "没有。",
    unlisted: (count) => `另有 ${f.number(count)} 条未列出。`,
  },

  recordings: {
    title: "你的录像",
    file: "AVF、EVF、RMV 或 RAWVF 文件",
    watch: "观看录像",
    kept:
      `只保留你最近导入的 ${MAX_RECORDINGS} 段录像，每段保留 ${n.gameLifeDays} 天。拿到链接的人都能观看。录像不参与排名。`,
    none: "还没有录像。",
    untitled: (format) => `${format} 录像`,
    result: "结果",
    importedOn: "导入日期",
    remove: "删除这段录像",
    removed: "录像已删除。",
    notYours: "只有导入录像的人才能删除它。",
    stops: "录像到此为止，对局没有完成。",
    gone:
      `没有这段录像。录像保留 ${n.gameLifeDays} 天，也可能已被删除，或被更新的录像替换。`,
  },

  recordingRemoval: {
    question: "要删除这段录像吗？",
    warning: "删除后无法恢复，它的链接也会失效。",
    keep: "保留",
  },

  figures: zhFigures,
};
