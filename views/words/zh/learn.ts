import type { enLearn } from "../en/learn.ts";
import { f, n } from "./phrases.ts";

const CLEAR = "不靠猜，翻开所有安全的格子。";

export const zhLearn: typeof enLearn = {
  lessons: {
    number: {
      title: "数字的含义",
      text:
        "数字表示周围八格里的雷数。如果一个 1 只挨着一个未翻开的格子，那一格就是雷。一个数字的雷找齐以后，它周围其余的格子都是安全的。",
      goal: CLEAR,
    },
    flag: {
      title: "插旗",
      text:
        "如果一个 2 只挨着两个未翻开的格子，两格就都是雷，其他数字同理。用右键、长按或“插旗”按钮标出它们，就不会忘记。",
      goal: "给所有的雷插旗，再翻开其余格子。",
    },
    chord: {
      title: "双击",
      text:
        "数字周围的旗数与它相等时，点这个数字就能翻开它周围其余的格子。这叫双击，旗插对了它才安全。",
      goal: "旗都插对了，用双击翻开其余格子。",
    },
    "one-one": {
      title: "1-1 定式",
      text:
        "如果一个 1 周围未翻开的格子全都挨着另一个 1，它们的雷就是同一颗。后一个 1 周围其余的格子都是安全的。",
      goal: CLEAR,
    },
    "one-two": {
      title: "1-2 定式",
      text:
        "1 和 2 共有的格子里最多只有一颗雷，所以 2 若只多出一格，那一格就是雷。2 的另一颗雷必在共有的格子里，1 其余的格子便是安全的。",
      goal: CLEAR,
    },
    "one-two-one": {
      title: "1-2-1 定式",
      text:
        "沿着平直的边，1-2-1 就是两个方向的 1-2 定式。雷正对着两个 1，所以正对着 2 的格子和两个 1 周围的其他格子都是安全的。",
      goal: CLEAR,
    },
    "one-two-two-one": {
      title: "1-2-2-1 定式",
      text:
        "沿着平直的边，1-2-2-1 里的每个 1-2 都说明另一个 2 正对着雷。所以雷正对着两个 2，两个 1 周围的其他格子都是安全的。",
      goal: CLEAR,
    },
    reduce: {
      title: "化简数字",
      text:
        "从每个数字里减去它周围已知的雷。挨着同一面旗的 2-3 其实是 1-2，定式对剩下的数同样成立。",
      goal: CLEAR,
    },
    overlap: {
      title: "任意两个数字",
      text:
        "取两个有共同格子的数字，用大的减去小的。如果大数独有的格数正好等于这个差，这些格子全是雷，小数独有的格子则是安全的。",
      goal: CLEAR,
    },
    suppose: {
      title: "假设它是雷",
      text:
        "任何两个数字都不够用时，假设某一格是雷，再顺着往下推。如果某个数字的雷因此过多或过少，那一格就是安全的。",
      goal: CLEAR,
    },
    count: {
      title: "数雷",
      text:
        "到了残局，看看还剩几颗雷。如果某几个数字就要用完这些雷，不挨着它们的格子都是安全的。",
      goal: CLEAR,
    },
    guess: {
      title: "怎样猜",
      text:
        "什么都推不出时，看每颗雷由几格分担：两格里有一颗，比五格里有一颗危险。别忘了不挨着数字的格子，它们分担余下的雷。",
      goal: "选风险最低的一格，在本课它一定安全。然后翻开其余格子。",
    },
  },
  title: "学习",
  lessonsTitle: "课程",
  about: "每一课是一张小棋盘，每次都不一样。点错了会被拦下，并告诉你错在哪里。",
  progress: (done, all) => `共 ${all} 课，已完成 ${done} 课。`,
  start: "试一试",
  another: "再来一题",
  cleared: (count) => `已完成 × ${f.number(count)}`,
  done: "本课完成。",
  toGame: "这是最后一课，去玩一局",
  goal: "目标：",
  next: (title) => `下一课：${title}`,
  all: "全部课程",
  lesson: (title) => `课程：${title}`,
  notFound: "没能及时找到合适的局面，请再试一次。",
  picture: { safe: "安全", shared: "共有", high: "风险较高", low: "风险较低" },

  coach: {
    isMine: (cell) => `别翻 ${cell}：它是雷。`,
    isSafe: (cell) => `别在 ${cell} 插旗：它是安全的。`,
    guess: (cell, risk) =>
      `翻 ${cell} 是在猜，风险 ${
        f.chance(risk)
      }，而别处有可以确定安全的格子。按“求助”看看该看哪里。`,
    unprovenFlag: (cell, risk) =>
      `还不能确定 ${cell} 是雷，可能性是 ${
        f.chance(risk)
      }。只给能确定的雷插旗。`,
    riskier: (cell, risk, best) =>
      `${cell} 的风险是 ${f.chance(risk)}，另有一格只有 ${f.chance(best)}。`,
    elsewhere: (cell, place) =>
      `${cell} 是安全的，但这道题考的是 ${place}。请找一个离它更近的安全格。`,
    flagFirst: (cell) => `${cell} 是安全的，不过请先给所有的雷插旗。`,
    chordInstead: (cell, number) =>
      `${cell} 是安全的，不过请用双击翻开：点 ${number} 的数字，或输入 c ${number}。`,
  },

  drills: {
    title: "错题",
    about:
      `明明有可以确定安全的格子却踩了雷，这个局面就会留在这里，直到你找出那一格。只保留最近的 ${n.drills} 道。`,
    none: "现在没有错题。",
    gone: "这道错题已经解决，或已被更新的错题替换。",
    task: "你在这个局面踩了雷。请找出一个可以确定安全的格子。",
    taskAt: (place) =>
      `你在 ${place} 踩了雷。请找出一个可以确定安全的格子，离 ${place} 越近越好。`,
    solved: "对了：这一格可以确定安全，错题已解决。",
    more: "更多错题",
    costs: "你最常输在哪里",
    idea: "没看出的",
    losses: "输掉的局数",
  },

  graded: {
    title: "按难度选无猜棋盘",
    about: "选择最难的一步要有多难。这些对局不计排名。",
    level: "棋盘",
    names: { easy: "简单", medium: "中等", hard: "困难" },
    needs: {
      easy: "一次只看一个数字",
      medium: "两个数字的定式",
      hard: "更长的推理，或数雷",
    },
  },

  undo: {
    copy: "这是练习副本，原来的成绩不变。",
    done: "已撤销上一步。",
    playOn: "从这里接着玩",
  },
};
