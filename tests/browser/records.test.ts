import { expect, test } from "vitest";
import { violationsOn } from "./audit.ts";
import { browserSession, PHONE } from "./session.ts";

const session = browserSession();

async function winNamed(tab, name) {
  const id = await tab.start();
  const move = (command) => tab.post(`/games/${id}/moves`, { command });
  await move("E5");
  await session.stored.age(id, 9000);
  await move((await session.stored.cells(id)).safe.join(" "));
  await tab.post(`/games/${id}/score`, { name });
  return id;
}

test("without script and by keyboard, a phone joins a laptop and is signed out", async () => {
  const laptop = await session.tab({ javaScriptEnabled: false });
  const phone = await session.tab({ ...PHONE, javaScriptEnabled: false });
  const ids = [await winNamed(laptop, "Ada"), await winNamed(phone, "Bo")];
  await laptop.page.goto("/settings");
  await laptop.page.press("text=Show a pairing code", "Enter");
  await phone.page.goto(await laptop.page.getAttribute(".qr + a", "href"));
  await phone.page.press("[name=confirm]", "Space");
  await phone.page.press("[name=code]", "Enter");
  await phone.page.waitForURL(/joined/);

  await phone.page.goto("/history");
  await phone.page.selectOption("[name=result]", "won");
  await phone.page.press(".filters button", "Enter");
  await phone.page.waitForURL(/result=won/);
  const listed = await phone.page.locator("[data-game]").all();
  expect(await Promise.all(listed.map((row) => row.getAttribute("data-game"))))
    .toEqual(ids.toReversed());

  await laptop.page.goto("/devices");
  await laptop.page.locator("[name=browser]").last().press("Enter");
  // With no recovery code, the page asks first.
  await laptop.page.waitForURL(/sign-out/);
  await laptop.page.press("button:has-text('anyway')", "Enter");
  await laptop.page.waitForURL(/signedOut/);
  await phone.page.reload();
  expect(await phone.page.locator("[data-game]").count()).toBe(0);
});

test("a double click makes one code, and a point of the chart opens its replay", async () => {
  const tab = await session.tab();
  const id = await winNamed(tab, "Ada");
  await tab.page.goto("/devices");
  await tab.page.dblclick("text=Make a recovery code");
  const code = await tab.page.textContent("#code");
  await tab.page.reload();
  expect(await tab.page.textContent("#code")).toBe(code);
  // The focus spells it out for speech.
  const spelt = [...code].join(" ");
  await tab.page.locator("button:focus[aria-describedby~=spelt]").waitFor();
  expect(await tab.page.textContent("#spelt")).toBe(spelt);
  await tab.page.goto("/stats");
  await tab.page.click("circle");
  await tab.page.waitForURL(`/games/${id}/replay`);
});

test("axe finds nothing on the pages of a player's records, at 320 px", async () => {
  const viewport = { width: 320, height: 700 };
  const [tab, other] = [await session.tab({ viewport }), await session.tab()];
  await winNamed(tab, "Ada");
  const made = (await tab.post("/devices/pairing", {})).headers().location;
  const { page } = tab;
  for (
    const path of [
      made,
      "/devices",
      "/history",
      "/stats",
      "/leaderboard?period=day",
    ]
  ) {
    await page.goto(path);
    expect.soft(await violationsOn(page), path).toEqual([]);
    expect.soft(
      await page.evaluate("document.documentElement.scrollWidth"),
      path,
    ).toBe(320);
    if (path === made) {
      await other.post("/devices", { code: await page.textContent("#code") });
    }
  }
});

test("a game that is erased in another tab says so without a click", async () => {
  const tab = await session.tab();
  await tab.start({ level: "expert" });
  await tab.page.click("#E5");
  await tab.drained();
  await tab.post("/erase", { confirm: "on" });
  await tab.page.waitForSelector("#cause");
  expect(await tab.page.textContent("#cause")).toContain(
    "We can’t find that page",
  );
});
