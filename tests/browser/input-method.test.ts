import { expect, test } from "vitest";
import { browserSession, SMALL } from "./session.ts";

const session = browserSession();

/** The key code of every key that an input method has taken. */
const TAKEN = 229;

async function composing() {
  const tab = await session.tab({ locale: "zh-CN" });
  await tab.post("/settings", { hover_keys: "on" });
  const id = await tab.start({ board: SMALL });
  await tab.page.hover("#B2");
  await tab.page.focus("#command");
  const cdp = await tab.page.context().newCDPSession(tab.page);
  async function press(key, code) {
    for (const type of ["rawKeyDown", "keyUp"]) {
      await cdp.send("Input.dispatchKeyEvent", {
        type,
        key,
        code,
        windowsVirtualKeyCode: TAKEN,
      });
    }
  }
  return {
    ...tab,
    press,
    async compose(letters) {
      let text = "";
      for (const letter of letters) {
        await press(letter, `Key${letter.toUpperCase()}`);
        text += letter;
        await cdp.send("Input.imeSetComposition", {
          text,
          selectionStart: text.length,
          selectionEnd: text.length,
        });
      }
    },
    commit: (text) => cdp.send("Input.insertText", { text }),
    async moves() {
      await tab.drained();
      expect(tab.id()).toBe(id);
      return session.moves(id);
    },
  };
}

test("the Enter that confirms a composition sends nothing, and the next one sends the command", async () => {
  const tab = await composing();
  await tab.compose("chaqi");
  await tab.press(" ", "Space");
  await tab.commit("插旗　");
  await tab.compose("a");
  await tab.press("Enter", "Enter");
  await tab.commit("Ａ１");
  expect(await tab.moves()).toEqual([]);
  expect(await tab.page.inputValue("#command")).toBe("插旗　Ａ１");
  await tab.keys("Enter");
  expect(await tab.moves()).toEqual(["flag A1"]);
});

test("keys during a composition are no shortcuts", async () => {
  const tab = await composing();
  await tab.compose("fxdph");
  for (const key of ["ArrowDown", "F2"]) await tab.press(key, key);
  expect(await tab.moves()).toEqual([]);
  expect(await tab.focused()).toBe("command");
  expect(await tab.page.inputValue("#command")).toBe("fxdph");
});
