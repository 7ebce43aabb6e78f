import type { enFigures } from "../en/figures.ts";

export const zhFigures: typeof enFigures = {
  title: "本局数据",
  more: "全部数据及说明",
  about: {
    time: "计时器走过的时间。",
    bbbv: "不用双击时，扫完棋盘所需的最少点击数。",
    rate: "每秒完成的 3BV。",
    clicks: "全部点击，包括无效的。",
    efficiency: "平均每次点击完成的 3BV。",
  },
  estimate: { label: "预估用时", about: "按这个速度扫完整张棋盘所需的时间。" },
  counts: {
    "left-clicks": { label: "左键", about: "用来翻开格子的点击。" },
    "right-clicks": {
      label: "右键",
      about: "用来标记格子或使用探测仪的点击。",
    },
    chords: { label: "双击", about: "用来翻开数字周围格子的点击。" },
    zini: { label: "ZiNi", about: "使用插旗和双击时，最少点击数的估计值。" },
    "human-zini": {
      label: "人类 ZiNi",
      about: "同上，但先点开所有的空，且只双击已翻开的格子。",
    },
    openings: { label: "空", about: "连成一片的空白区域。" },
    islands: { label: "岛", about: "不与任何空相邻的数字连成的区域。" },
  },
  clickRate: { label: "每秒点击", about: "平均每秒的点击数。" },
  correctness: {
    label: "正确率",
    about: "有效点击（翻开了格子，或标出一颗新的雷）所占的比例。",
  },
  throughput: { label: "吞吐率", about: "平均每次有效点击完成的 3BV。" },
};
