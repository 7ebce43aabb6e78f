import type { enRelocation } from "../en/relocation.ts";

export const zhRelocation: typeof enRelocation = {
  reload: (host) =>
    `扫雷已搬到 ${host}，刚才的操作没有保存。请刷新页面，到新地址继续。`,
  moved: {
    title: "扫雷搬家了",
    cause: (host) =>
      `新地址是 ${host}，你的对局会一起带过去。刚才提交的内容没有保存，请到新地址再操作一次。`,
    go: "前往新地址",
  },
  failed: {
    title: "没能把你的对局带过来",
    cause:
      "扫雷已搬到这里，但我们没能确认你在旧地址的身份。请确认已允许本站使用 Cookie，然后重试。",
    again: "重试",
    skip: "暂时不带，直接继续",
  },
};
