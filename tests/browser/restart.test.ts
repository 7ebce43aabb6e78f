import { expect, test } from "vitest";
import { catchPosts, holdPosts } from "./intercept.ts";
import { browserSession, SMALL } from "./session.ts";

const session = browserSession();

async function begun(fields = { level: "intermediate" }) {
  const tab = await session.tab();
  const old = await tab.start(fields);
  await tab.page.click("#E5");
  await tab.drained();
  await tab.page.evaluate(() => globalThis.isSamePage = true);
  return { ...tab, old };
}

const isBlank = async (tab) => /^\.+$/.test((await tab.picture()).join(""));

test.for([
  ["the face", (tab) => tab.page.click("#face")],
  ["F2", (tab) => tab.keys("F2")],
  ["New game", async (tab) => {
    await tab.type("end");
    await tab.page.click("#ending .primary");
  }],
])(
  "%s blanks the board at once, and the first click goes with the new game",
  async ([, restart]) => {
    const tab = await begun();
    const { page } = tab;
    const steps = await page.evaluate("history.length");
    const posts = await catchPosts(page, "**/games");
    await restart(tab);
    expect([
      await isBlank(tab),
      await tab.status(),
      await tab.value("mines-left"),
    ])
      .toEqual([true, "ready", 40]);
    expect(await page.isVisible("#ending")).toBe(false);

    // The bare request is never answered, and the click does not wait for it.
    await page.click("#H8");
    await expect.poll(() => posts.length).toBe(2);
    await posts[1].continue();
    await tab.drained();
    expect(tab.id()).not.toBe(tab.old);
    expect(await session.moves(tab.id())).toEqual(["open H8"]);
    expect(await page.evaluate("[isSamePage, history.length]")).toEqual([
      true,
      steps,
    ]);
    expect((await session.stored.game(tab.old)).game.status).toBe("lost");
    const shown = await tab.picture();
    await page.reload();
    expect(await tab.picture()).toEqual(shown);
  },
);

test("the blank board that the script draws is the server's", async () => {
  const tab = await begun();
  const cells = () =>
    tab.page.$$eval(
      "#board tr *",
      (all) =>
        all.map((each) =>
          [...each.attributes].map(({ name, value }) => `${name}=${value}`)
            .filter((pair) => !/^(autofocus|tabindex|hx-post)/.test(pair))
            .sort() +
          each.textContent
        ),
    );
  const release = await holdPosts(tab.page);
  await tab.page.click("#levels :text('Expert')");
  const drawn = await cells();
  release();
  await tab.drained();
  expect(await tab.page.title()).toBe("Expert · Minesweeper");
  await tab.page.reload();
  await tab.page.waitForSelector("#AD16[data-htmx-powered]");
  expect(drawn).toEqual(await cells());
});

test("without a click the address follows too, and leads back to the game that was left", async () => {
  const tab = await begun();
  await tab.keys("F2", "F2", "F2");
  await tab.drained();
  expect(tab.id()).not.toBe(tab.old);
  await tab.page.click("#offer a");
  await tab.page.waitForURL(`**/${tab.old}`);
  expect(await tab.status()).toBe("playing");
});

test("moves on both sides of a restart go to their own games", async () => {
  const tab = await begun();
  const [mine] = (await session.stored.cells(tab.old)).mines;
  const release = await holdPosts(tab.page);
  await tab.page.click(`#${mine}`, { button: "right" });
  await tab.page.click("#levels :text('Beginner')");
  await tab.page.click("#I9", { button: "right" });
  release();
  await tab.drained();
  expect(await session.moves(tab.old)).toEqual(["open E5", `flag ${mine}`]);
  expect(await session.moves(tab.id())).toEqual(["flag I9"]);
  expect((await tab.picture()).join("")).toBe(".".repeat(80) + "F");
});

test("Space restarts a game that ended a moment ago, and not one that has just ended", async () => {
  const tab = await session.tab();
  await tab.page.clock.install();
  const old = await tab.start({ board: SMALL });
  await tab.page.clock.pauseAt(Date.now() + 60_000);
  await tab.page.press("#A1", "Space");
  await expect.poll(tab.status).toBe("lost");
  await tab.keys("Space");
  await tab.hears("The game is over. Mine at A1.");
  await tab.page.clock.runFor(1000);
  await tab.keys("Space");
  await expect.poll(tab.id).not.toBe(old);
  expect(await tab.status()).toBe("ready");
});

test("the Flag tool outlasts a reload, and a new game begins with Open", async () => {
  const tab = await begun();
  const tool = () => tab.page.inputValue("[name=tool]:checked");
  await tab.page.check("[name=tool][value=flag]");
  await tab.page.reload();
  expect(await tool()).toBe("flag");
  await tab.keys("F2");
  await tab.page.click("#C3");
  await tab.drained();
  expect(await session.moves(tab.id())).toEqual(["open C3"]);
  await tab.page.reload();
  expect(await tool()).toBe("open");
});

test("Back to an address with ?lang= leaves a saved language be", async () => {
  const tab = await session.tab();
  await tab.page.goto("/help?lang=zh");
  await tab.page.goto("/settings");
  await tab.post("/settings", { lang: "en" });
  await tab.page.goBack();
  await tab.page.goto("/");
  expect(await tab.page.getAttribute("html", "lang")).toBe("en");
});

test("a restart that a reload cut off is taken up before the page has finished loading", async () => {
  const tab = await begun();
  const release = await holdPosts(tab.page);
  await tab.keys("F2");
  const loaded = Promise.withResolvers();
  await tab.page.route(
    "**/late.png",
    (route) => loaded.promise.then(() => route.abort()),
  );
  await tab.page.addInitScript(() => new Image().src = "/late.png");
  await tab.page.reload({ waitUntil: "domcontentloaded" });
  await tab.page.click("#A1", { button: "right" });
  loaded.resolve();
  release();
  await tab.drained();
  expect(tab.id()).not.toBe(tab.old);
  expect(await session.moves(tab.id())).toEqual(["flag A1"]);
});
