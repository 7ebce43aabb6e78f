import type { enGrids } from "../en/grids.ts";

export const zhGrids: typeof enGrids = {
  title: "六边形、无边界、公平猜测",
  about: "换一种格子，或换一种猜测规则来玩经典模式。每种玩法都有自己的排行榜。",
  play: (level) => `开始${level}`,
  label: "格子",
  names: { square: "方格", hex: "六边形", torus: "无边界" },
  explained: {
    square: "每格与八格相邻。",
    hex: "每格与六格相邻，偶数行向右错开半格。",
    torus: "棋盘首尾相接：每条边都与对面的边相邻。",
  },
  tooSmall: (side) => `无边界棋盘的宽和高都至少要有 ${side} 格。`,
  unknown: "无法识别这种格子。请写 square、hex 或 torus。",
  onlyClassic:
    "六边形和无边界棋盘只用于经典模式，不能用于课程、谜题、对决或计分游戏。",
  setByBoard:
    "这个棋盘有自己的格子种类，不能另选。文本棋盘可以在第一行写明，例如“Grid: hex”。",
  noMbf: "MBF 文件只能保存普通的方格棋盘。请改为下载文本。",
};
