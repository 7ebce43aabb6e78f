import { Buffer } from "node:buffer";
import { expect, test } from "vitest";
import { HOME_HOST } from "./chromium.ts";
import { browserSession, SMALL } from "./session.ts";

const session = browserSession();
const plainTab = (options) =>
  session.tab({ javaScriptEnabled: false, ...options });

/** Does something that posts a form, and waits for the page that follows. */
async function submitted({ page }, action) {
  await Promise.all([page.waitForEvent("load"), action()]);
}

const click = (tab, selector) => submitted(tab, () => tab.page.click(selector));
const type = (tab, command) => submitted(tab, () => tab.type(command));

test("without script, on a home network's host, a newcomer wins and is in the hall of fame after a restart", async () => {
  const baseURL = session.server.url.replace("127.0.0.1", HOME_HOST);
  const tab = await plainTab({ baseURL });
  const { page } = tab;
  await page.goto("/");
  await click(tab, "#any-key");
  await click(tab, "#E5");
  const { safe } = await session.stored.cells(tab.id());
  await type(tab, safe.join(" "));
  expect(await tab.status()).toBe("won");

  await expect.poll(() => page.locator("#naming input:focus").count()).toBe(1);
  await page.keyboard.type("地雷💣 <b>");
  await submitted(tab, () => tab.keys("Enter"));
  await session.restart();
  await click(tab, ".entry a");
  expect(await page.textContent("[data-rank='1'] bdi")).toBe("地雷💣 <b>");
});

test("the tool is remembered, and the focus returns to the cell with the result", async () => {
  const tab = await plainTab();
  const { page } = tab;
  await tab.start({ board: SMALL });
  await click(tab, "#A2");
  await page.check("[value=flag]");
  await click(tab, "#A1");
  expect(await page.title()).toMatch(/^Flagged A1\. 2 mines left\./);
  await expect.poll(tab.focused).toBe("A1");
  expect(await page.getAttribute("#A1", "aria-describedby")).toBe("said");
  await click(tab, "#A2");
  expect(await tab.picture()).toEqual(["F2...", "12...", "0112.", "0001."]);
  expect(await page.isChecked("[name=tool][value=flag]")).toBe(true);
});

test("Enter on a tool opens nothing, and a typo is handed back to be mended", async () => {
  const tab = await plainTab();
  const id = await tab.start({ board: SMALL });
  await submitted(tab, () => tab.page.press("[value=open]", "Enter"));
  expect(await tab.said()).toBe("3 mines left. 20 hidden. 0 seconds.");
  await type(tab, "A2; flga A1");
  expect(await tab.said()).toMatch(/“flga” is neither/);
  expect(await tab.page.inputValue("#command")).toBe("A2; flga A1");
  await expect.poll(tab.focused).toBe("command");
  expect(await session.moves(id)).toEqual([]);
});

test("pause, hint and odds work as plain buttons, and the clock says that it stands", async () => {
  const tab = await plainTab();
  await tab.start({ board: SMALL });
  await click(tab, "#A4");
  expect(await tab.page.innerText("#game")).toContain(
    "each move updates the clock",
  );
  await click(tab, "#pause");
  expect((await tab.picture()).join("")).toBe(".".repeat(20));
  await click(tab, "#veil button");
  await click(tab, "#hint");
  expect(await tab.said()).toMatch(/^Look at /);
  await click(tab, "#hint");
  expect(await tab.said()).toMatch(/^\w+ is safe\. /);
  await click(tab, "#odds");
  expect(await tab.page.getAttribute("#C2", "data-odds")).toBe("1.0000");
});

test("Secret Weapons is whole without script, and the page itself ends the round", async () => {
  const tab = await plainTab();
  const { page } = tab;
  const id = await tab.start({
    mode: "arcade",
    name: "Ada",
    board: ["SD*..", "*...."],
  });
  for (const cell of ["A1", "B1", "A2"]) await click(tab, `#${cell}`);
  expect(await tab.said()).toBe("Mine at A2. Lost a suit. 1 life left.");
  await page.check("[value=detect]");
  await click(tab, "#C2");
  expect(await tab.picture()).toEqual(["12D1.", "X211."]);
  expect(await page.isChecked("[value=open]")).toBe(true);

  await session.stored.age(id, 68_000 - await tab.value("clock"));
  await page.reload();
  await page.waitForSelector("#board[data-status=lost]");
  expect(await tab.said()).toBe("Time ran out. 6 points.");
});

test("a replay steps by links, and what needs script is not shown", async () => {
  const tab = await plainTab();
  await tab.start({ board: SMALL });
  await type(tab, "A2; f A1; C2");
  await click(tab, "a:text('Replay')");
  expect(await tab.page.isVisible("#run")).toBe(false);
  await click(tab, "#next");
  await expect.poll(tab.focused).toBe("next");
  await submitted(tab, () => tab.keys("Enter"));
  expect(await tab.said()).toBe("Move 2 of 3. Flagged A1. 2 mines left.");
});

test("a board can be uploaded, and a refused custom size keeps what was typed", async () => {
  const tab = await plainTab();
  const { page } = tab;
  await page.goto("/new");
  for (
    const [name, value] of [["width", "5"], ["height", "5"], ["mines", "25"]]
  ) {
    await page.fill(`[name=${name}]`, value);
  }
  await click(tab, "#custom button");
  expect(await page.textContent("#mistake")).toMatch(/from 1 to 24/);
  await expect.poll(() => page.inputValue(":focus")).toBe("25");

  await page.goto("/new");
  await page.setInputFiles("[name=file]", {
    name: "board.mbf",
    mimeType: "application/octet-stream",
    buffer: Buffer.from([3, 2, 0, 1, 2, 1]),
  });
  await click(tab, "#bring button");
  await click(tab, "#A1");
  expect(await tab.picture()).toEqual(["01.", "01."]);
});
