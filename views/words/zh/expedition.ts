import { EXPEDITION } from "../../../engine/variants/expedition.ts";
import { enExpedition } from "../en/expedition.ts";
import { f, list, seconds } from "./phrases.ts";

const E = EXPEDITION;

export const zhExpedition: typeof enExpedition = {
  title: "远征",
  about: "一关接一关地扫雷，雷越来越密，直到时间或生命耗尽。",
  timed: "限时",
  begin: "翻开任意一格即出发。卡住时，可以用“探测”安全地翻开一片九宫格。",
  reached: (round, score) => `闯到第 ${round} 关，得分 ${f.number(score)}。`,
  onBoard: (round) => `第 ${round} 关。`,
  cleared: (round) => `第 ${round} 关通过。`,
  clean: (terms) => `没有踩雷，本关得分乘以 ${terms.cleanFactor}。`,
  timeAdded: (terms) => `增加 ${seconds(terms.clearMs / 1000)}。`,
  pick: "选择奖励",
  pickFrom: (rewards) => `请选择一项奖励：${rewards}。`,
  or: list,
  rewards: {
    time: {
      name: "时间",
      about: (terms) => `再加 ${seconds(terms.rewardMs / 1000)}`,
    },
    suit: {
      name: "防雷服",
      about: (terms) => `多一条命，最多 ${terms.mostSuits + 1} 条`,
    },
    detector: {
      name: "探测仪",
      about: (terms) =>
        `${terms.rewardDetectors} 台探测仪，最多带 ${terms.mostDetectors} 台`,
    },
    bonus: {
      name: "加倍",
      about: (terms) => `下一关得分乘以 ${terms.bonusFactor}`,
    },
  },
  took: (reward) => `奖励：${reward}。`,
  pickedElsewhere: "已在另一个窗口选好奖励。",
  askAgain: {
    end: "远征将以现有得分结束。再按一次“结束”确认。",
    start: "这样会离开本次远征，开始新的一次。再按一次确认。",
  },
  again: "新的远征",
  ownBoards: "远征和谜题只用自己生成的棋盘，不能导入或重玩。",
  help: {
    title: "远征",
    text: [
      `逐关清空 ${E.side} × ${E.side} 的棋盘，每关多 ${E.moreMines} 颗雷。翻开、插旗和双击与经典模式相同。开始时有 ${
        seconds(E.startMs / 1000)
      }、一条命和一台探测仪，时间或生命耗尽即结束。`,
      "用探测工具或按键使用探测仪，可以安全地翻开 3 × 3 区域并显示其中的雷。一件防雷服就是多一条命。后面的关卡光靠推理解不开，探测仪和防雷服最好留到卡住时再用。",
      `第 1 关每个安全格 1 分，第 2 关 2 分，依此类推。不踩雷通过的关卡得分乘以 ${E.cleanFactor}。每过一关增加 ${
        seconds(E.clearMs / 1000)
      }，计时暂停，由你选择奖励：按按钮，或输入“时间”“防雷服”“探测仪”“加倍”。`,
    ],
  },
};
