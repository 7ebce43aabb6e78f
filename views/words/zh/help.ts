import type { enHelp } from "../en/help.ts";
import { helpRow } from "../help-row.ts";
import { n } from "./phrases.ts";

export const zhHelp: typeof enHelp = {
  classic: {
    title: "经典",
    text: [
      "翻开所有不是雷的格子即获胜。数字表示周围八格中有几颗雷。第一格总是安全的，翻开后开始计时。",
      "确定是雷的格子可以插旗。插旗的格子不会被翻开；问号只是备忘。",
      "数字周围的旗数与它相等时，双击它可以翻开周围其余的格子；旗插错了就会踩雷。开启连锁双击后，这样翻开的格子会接着自动双击；十乘十总是开启连锁双击。",
    ],
  },
  arcade: {
    title: "秘密武器",
    text: [
      `棋盘为 ${n.roundWidth} × ${n.roundHeight}，有 ${n.roundMines} 颗雷，限时 ${n.roundSeconds} 秒。每次只翻开一格，每个安全格得 1 分，拿满 ${n.roundPoints} 分即获胜。`,
      `安全格里藏着 ${n.roundItems} 件防雷服和 ${n.roundItems} 台探测仪。每件防雷服增加 1 点生命值，踩雷扣 1 点。探测仪会翻开 3 × 3 范围内的安全格并标出其中的雷：点右键、选“探测”工具或按对应的键即可使用。`,
      "插旗可用“插旗”工具、长按或对应的键。暂停次数不限，但同分时暂停少的排在前面。开始之前可以关闭时间限制。",
    ],
  },
  solver: {
    title: "卡住了怎么办",
    text: [
      "勾选“无猜棋盘”，无论从哪一格开始，都能只靠推理扫完。",
      "每求助一次，帮助就深入一层：先点拨该看哪些数字，再标出一个安全格（没有时给出最好的猜法），最后逐步讲解理由。“概率”在每个未翻开的格子上显示它是雷的精确百分比。提示只能看到你看到的内容，也不依赖你插的旗。",
      "“撤销”收回上一步，踩雷的一步也可以。排名对局和每日挑战的成绩不变，你会在练习副本中接着玩。",
    ],
  },
  tables: {
    title: "英雄榜",
    text: [
      "每个难度都有一张按获胜用时排名的榜单，无猜棋盘另有一张。秘密武器和远征先比得分，再比暂停次数，获胜的再比用时。今日榜、本周榜和总榜上，每位玩家各保留最佳的一行，日和周按 UTC 计算。成绩相同时，先完成的排在前面。",
      "练习不计排名：自定义、导入、重玩、分级和每日棋盘，课程和错题，十乘十以外的连锁双击，用过点拨、提示、概率或撤销，以及经典模式中暂停过的对局。计排名的对局如果中途离开或转为练习，记一负。",
      "3BV 是不用双击扫完棋盘所需的最少点击数。效率是已完成的 3BV 除以全部点击数。",
      "雷的位置和计时都在服务器上，谁也无法偷看或伪造成绩。超出手速的胜局单独排名，但服务器分不清真人和放慢速度的程序。",
    ],
  },
  lessonsAbout: "小棋盘上的短课，一次学一个要点。",
  input: "输入",
  does: "作用",
  pointer: {
    title: "鼠标和触屏",
    rows: {
      click: helpRow("单击、轻点", "使用所选工具；点数字则翻开周围"),
      rightClick: helpRow("右键", "标记；在秘密武器中是探测"),
      longPress: helpRow("长按", "标记；按在数字上则翻开周围"),
      chord: helpRow("左右键同按、中键、双击", "翻开数字周围"),
      face: helpRow("笑脸", "开始新的一局"),
    },
  },
  keys: {
    title: "棋盘上的按键",
    rows: {
      arrows: helpRow("方向键", "移动"),
      ends: helpRow("Home、End", "到行首、行尾；加 Ctrl 到棋盘首尾"),
      pages: helpRow("Page Up、Page Down", "上移、下移五行"),
      use: helpRow("回车、空格", "翻开，或翻开数字周围"),
      list: helpRow("?", "列出按键"),
      restart: helpRow("F2", "新游戏；结束后也可按空格"),
    },
  },
  commands: {
    title: "命令框",
    about:
      "列用字母，行用数字。一条命令可以带多个格子，命令之间用分号隔开：f B3 C3; c C4。按钮上的中文词（翻开、插旗、暂停等）、全角字母和中文标点同样可用，没有 JavaScript 也能玩。",
    rows: {
      open: helpRow("C4、open C4", "翻开"),
      mark: helpRow(
        "flag C4、question C4、unmark C4",
        "插旗、标问号、取消；简写 f、q、u",
      ),
      chord: helpRow("chord C4、detect C4", "翻开周围、探测；简写 c、d"),
      buttons: helpRow(
        "pause、resume、undo、end",
        "暂停、继续、撤销、结束",
      ),
      solver: helpRow(
        "nudge、hint、why、odds、odds off",
        "点拨、提示、为什么、显示或关闭概率",
      ),
      read: helpRow("around C4、row 4、column C", "读出周围、一行、一列"),
      next: helpRow("next C4、previous C4", "查找周围还有未翻开格子的数字"),
      reward: helpRow("time、suit、detector、bonus", "在远征中选择奖励"),
      status: helpRow("status", "剩余雷数、未翻开的格数和用时"),
      help: helpRow("帮助", "列出命令"),
    },
  },
};
