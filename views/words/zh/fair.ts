import type { enFair } from "../en/fair.ts";
import { f } from "./phrases.ts";

export const zhFair: typeof enFair = {
  name: "公平猜测",
  label: "猜测规则",
  ordinary: "普通",
  explained: {
    random: "可能需要猜，猜错就输。",
    "no-guess": "只靠推理就能完成。",
    fair:
      "没有任何格子能确定安全时，你翻开的那一格就是安全的，除非它必定是雷。双击不受保护。",
  },
  notBoth: "无猜和公平猜测只能选一个。",
  onlyDealt: "公平猜测只用于新棋盘上的经典模式。",
  warning:
    "没有翻开任何格子。这个局面太复杂，无法保护猜测。如果再次翻开这一格，就要自己承担风险。",
  safeGuess: (cell) =>
    `没有格子能确定安全，所以下一次猜测受到保护。可以试试 ${cell}。`,
  forced: (count) =>
    count === 0
      ? "没有不得不猜的时候。"
      : `有 ${f.number(count)} 次不得不猜，都已保证安全。`,
  inReview:
    "本局使用公平猜测。不得不猜的格子都已保证安全，所列风险是普通对局中的风险。",
  unprotected: {
    safeCell: "只有在没有任何格子能确定安全时，猜测才受保护。",
    chord: "双击以你插的旗为准，所以不受保护。",
  },
};
