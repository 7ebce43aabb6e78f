import {
  MAX_BROWSERS,
  PAIRING_MINUTES,
  WRONG_CODE_MINUTES,
} from "../../../engine/accounts/browsers.ts";
import { enAccounts } from "../en/accounts.ts";

export const zhAccounts: typeof enAccounts = {
  title: "你的浏览器",
  about: "在手机或另一台电脑上使用同一个玩家身份，无需邮箱和密码。",
  more: "管理浏览器",
  headings: { pairing: "添加浏览器", recovery: "恢复码" },
  make: { pairing: "显示配对码", recovery: "生成恢复码" },
  use: {
    pairing:
      `用另一台设备扫描二维码，或在那台设备的“设置”里输入配对码。只能用一次，生成后 ${PAIRING_MINUTES} 分钟内有效。`,
    recovery:
      "请现在抄下来，以后无法再次显示。在任何浏览器的“设置”里输入它，就能找回你的记录。以前的恢复码已失效。",
  },
  qr: "配对链接的二维码",
  secret: "拿到这个代码的人就能以你的身份游玩，请不要告诉别人。",
  finished: "完成",
  recoveryAbout: "一串供你抄下的代码。Cookie 被清除后，可以用它找回记录。",
  recoveryHeld: "你已有恢复码。生成新的后，旧的即失效。",
  replace: "更换恢复码",
  suggestion: "别弄丢这个纪录：生成恢复码",
  joinTitle: "输入代码",
  joinAbout:
    "输入恢复码，或另一个浏览器上的配对码，就能在这里看到你的记录。请只使用你自己的代码。",
  code: "配对码或恢复码",
  hasRecords:
    "这个浏览器已有自己的记录。它们会与这个代码对应的记录永久合并，每个榜单保留较好的成绩。如果两边都有名字或恢复码，保留代码那一边的。",
  confirm: "确认合并",
  join: "加入",
  nameIs: { before: "你现在的名字是“", after: "”。" },
  refused: {
    empty: "请输入代码。",
    code: "代码有误、已用过或已过期。",
    codeButLinked:
      "代码有误、已用过或已过期。如果你刚用过它，那已经成功了：这个浏览器已与其他浏览器关联。",
    own: "这是当前玩家自己的代码，请在另一个浏览器里使用。",
    confirm: "这个浏览器已有自己的记录，请先勾选确认合并。",
    guesses:
      `你的网络输错代码的次数太多，请 ${WRONG_CODE_MINUTES} 分钟后再试。`,
  },
  linked: "已关联的浏览器",
  linkedNote:
    `退出登录的浏览器会成为新玩家。如果它见过你的恢复码，请更换恢复码。超过 ${MAX_BROWSERS} 个时，最早的一个会被退出。`,
  browser: "浏览器",
  since: "关联日期",
  thisOne: "当前",
  signOut: "退出登录",
  signOutRisks: {
    thisBrowser: {
      question: "让这个浏览器退出登录？",
      warning:
        "你还没有恢复码。退出后这个浏览器将看不到你的记录，只能用另一个已关联浏览器的配对码找回。",
    },
    lastOther: {
      question: "让最后一个其他浏览器退出登录？",
      warning:
        "你还没有恢复码。退出后只有这个浏览器能看到你的记录，一旦它的 Cookie 被清除，记录就找不回了。",
    },
  },
  staySignedIn: "不退出",
  signOutAnyway: "仍要退出",
  lastBrowser: "这是你唯一的浏览器，无法退出登录。可以在“设置”里清除数据。",
  news: {
    joined: "这个浏览器已加入，你的记录和对局都在这里。",
    merging: "这个浏览器已加入。部分记录尚未合并，会在之后访问时补上。",
    signedOut: "那个浏览器已退出登录。",
    left: "这个浏览器已退出登录，现在是新玩家。",
    pairingGone: "那个配对码已用过、已更换或已过期。",
    recoveryGone:
      "那个恢复码无法再次显示。如果没抄下最新的恢复码，请更换一个。",
  },
};
