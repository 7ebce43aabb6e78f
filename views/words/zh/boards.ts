import {
  MAX_RECORDED_CLICKS,
  MAX_RECORDED_HOURS,
} from "../../../engine/replays/recorded.ts";
import type { enBoards } from "../en/boards.ts";
import { cells, f, mines, n } from "./phrases.ts";

export const zhBoards: typeof enBoards = {
  boards: {
    file: "或选择文件：文本、MBF、AVF、EVF、RMV 或 RAWVF",
    links: "ZiNi 计算器中带 b= 和 m= 的链接同样可以。",
    play: "玩这张棋盘",
    both:
      "同时收到了文本和文件。要用文本，请再提交一次；要用文件，请清空文本并重新选择文件。",
    line: (line, sentence) => `第 ${line} 行：${sentence}`,
    tooLarge: `棋盘或录像最大 ${n.boardMegabytes} MB。`,
    noBoard: "没有找到棋盘。请逐行书写，* 表示雷，. 表示安全格。",
    notText:
      "这不是纯文本文件。请导入 UTF-8 文本或 MBF 格式的棋盘，或 AVF、EVF、RMV、RAWVF 录像。",
    notUtf8: "这段文本不是 UTF-8 编码。请将文件另存为 UTF-8，或直接粘贴棋盘。",
    badRecording: {
      "cut-short": (format) => `这个 ${format} 文件不完整。请重新复制或下载。`,
      damaged: (format) => `这个 ${format} 文件已损坏。`,
      version: (format) => `不支持读取这个版本的 ${format} 文件。`,
    },
    mvf: "这是 MVF 录像，不支持读取。请先转换为 RAWVF。",
    unwatchable: {
      "no-recording": "没有找到录像。请选择 AVF、EVF、RMV 或 RAWVF 文件。",
      "only-board": "这只是一张棋盘，没有对局。可以玩，但无法观看。",
      "no-clicks": "这段录像在棋盘上没有任何点击。它的棋盘仍然可以玩。",
      "other-rules":
        "这一局所用模式的规则不同，无法在这里观看。它的棋盘仍然可以玩。",
      "too-long": `录像最多 ${
        f.number(MAX_RECORDED_CLICKS)
      } 次点击，最长 ${MAX_RECORDED_HOURS} 小时。`,
    },
    seed:
      "这个 ID 里没有雷的位置。请先在 Mines 中翻开一格，再从 Game 菜单的 Specific 复制 ID。",
    badCharacter: (character) => `无法识别 ${character}。`,
    item: (character) =>
      `${character} 是防雷服或探测仪。要使用它们，请把模式设为秘密武器。`,
    ragged: (found, expected) =>
      `这一行有 ${cells(found)}，但棋盘宽 ${cells(expected)}。`,
    badSize: (width, height) =>
      `棋盘为 ${width} × ${height}，每边必须在 ${n.minSide} 到 ${n.maxSide} 之间。`,
    lacks: {
      mine: "棋盘上没有雷。请用 * 或 x 表示雷。",
      "safe-cell": "棋盘至少要有一个安全格，请用 . 表示。",
    },
    units: {
      bytes: "字节数",
      digits: "位数",
      rows: "行数",
      columns: "列数",
      mines: "雷数",
    },
    cutShort: (found, expected, unit) =>
      `棋盘不完整：${unit}应为 ${expected}，只有 ${found}。`,
    disagrees: (stated, found, unit) =>
      `标明的${unit}是 ${stated}，实际是 ${found}。`,
    badField: (field) => `“${field}”缺失或无法读取。`,
    misplaced: {
      "mine-twice": "同一颗雷出现了两次",
      "mine-off-board": "有雷在棋盘之外",
      "start-off-board": "起始格在棋盘之外",
      "start-on-mine": "起始格是雷",
    },
    at: (what, column, row) => `${what}：第 ${column} 列，第 ${row} 行。`,
    wrongDigit: (column, digit, count) =>
      `第 ${column} 列写的是 ${digit}，但周围有 ${mines(count)}。`,
    extraText: "棋盘后面还有其他内容。一次只能导入一张棋盘。",
  },
};
