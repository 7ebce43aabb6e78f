import { RUSH_MISSES, RUSH_MS } from "../../../engine/variants/puzzle-score.ts";
import type { Words } from "../en.ts";

export const zhPuzzles: Words["puzzles"] = {
  title: "谜题",
  one: "谜题",
  about:
    "找出一个可以确定安全的格子。靠猜就算答错，猜中也不例外。答错的题型以后还会出现。",
  task: "请翻开一个可以确定安全的格子。靠猜算答错。",
  difficulty: "题目难度",
  start: "做一道谜题",
  next: "下一题",
  another: "再来一道同类题",
  toRated: "计分谜题",
  progress: "你的进度",
  skip: "跳过",
  askSkip: "跳过算答错。再按一次即可跳过。",
  unrated: "这是练习，等级分不变。",
  review: "这道题复习你错过的题型。",
  finishFirst: "先解出或跳过这道题，才有下一题。",
  noSuchMove: "谜题不能提示、暂停或撤销。",
  notFound: "没能及时出好题，请再试一次。",

  solved: "答对了！",
  missed: "答错了",
  timeUp: "时间到",
  endings: {
    solved: (cell) => `${cell} 可以确定安全。`,
    unproven: (cell) => `${cell} 没有雷，但本来可能有，所以这一步是猜的。`,
    mine: "这题答错了。",
    skipped: "你跳过了这道题。",
    time: "冲刺的时间用完了。",
  },
  answer: (cell) => `${cell} 一定安全。`,
  change: (before, after) =>
    after === before
      ? `你的等级分仍是 ${after}。`
      : `你的等级分${after > before ? "上升" : "下降"} ${
        Math.abs(after - before)
      } 分，变为 ${after}。`,

  curve: (count, from, to) => `最近 ${count} 道题：从 ${from} 到 ${to}。`,
  ideas: "各题型的掌握程度",
  ideasAbout:
    "按最近几次作答计算，包括因没看出它而输掉的对局。选一个即可练习。",
  strength: (solved, tries) => `${tries} 次中答对 ${solved} 次`,
  untried: "还没做过",
  due: "今天该复习",
  nothingDue: "今天没有要复习的。",
  comesBack: (inDays) => inDays === 1 ? "明天复习" : `${inDays} 天后复习`,
  entry: "复习错过的题型",
  entryAbout: (titles) =>
    titles.length === 1 ? titles[0] : `${titles[0]}等 ${titles.length} 项`,
  teaser: "找出一定安全的那一格。",

  rush: {
    title: "谜题冲刺",
    about: `在 ${
      RUSH_MS / 60_000
    } 分钟内尽量多解题。题目越来越难，答错 ${RUSH_MISSES} 次即结束。等级分不变。`,
    start: "开始冲刺",
    resume: "继续冲刺",
    again: "再冲刺一次",
    solved: "已答对",
    missesLeft: "剩余机会",
    best: "个人最佳",
    running: "本次冲刺",
    last: "上次冲刺",
    standing: (solved, left) => `已答对 ${solved} 题，还剩 ${left} 次机会。`,
    over: (solved) => `冲刺结束：你答对了 ${solved} 题。`,
    newBest: "这是你的个人最佳！",
    oldBest: (best) => `你的最佳成绩是 ${best} 题。`,
    clockRuns: "两题之间计时不会停。",
  },
};
