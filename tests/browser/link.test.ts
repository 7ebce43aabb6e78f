import { expect, test } from "vitest";
import { seeded } from "../support/random.ts";
import { sleep } from "../support/sleep.ts";
import { catchPosts, holdPosts, intercept } from "./intercept.ts";
import { browserSession, SMALL } from "./session.ts";

const session = browserSession();

test("at 10 clicks a second over a bad link, none is lost, doubled or reordered", async () => {
  const random = seeded(7);
  let posts = 0;
  const tab = await session.linkedTab({
    lagMs: () => 25 + random(100),
    fateOf: (_, url) =>
      url.endsWith("/moves") &&
      (++posts === 8 ? "swallowed" : posts % 5 === 2 && "cut"),
  });
  // Every safe cell touches a mine, so each takes a click of its own.
  const board = Array(6).fill(0).map((_, row) =>
    (row % 2 ? "." : "*").repeat(12)
  );
  const id = await tab.start({ board });
  const { mines, safe } = await session.stored.cells(id);
  const clicks = safe.flatMap((
    cell,
    i,
  ) => [["flag", mines[i]], ["open", cell]]);
  const places = await Promise.all(clicks.map(([, cell]) => tab.centre(cell)));

  const began = performance.now();
  for (const [i, [verb, cell]] of clicks.entries()) {
    await new Promise((go) =>
      setTimeout(go, began + i * 100 - performance.now())
    );
    const button = verb === "flag" ? "right" : "left";
    await tab.page.mouse.click(places[i].x, places[i].y, { button });
    if (verb === "flag") expect(await tab.state(cell)).toBe("flag");
  }
  await tab.drained();

  expect(await session.moves(id)).toEqual(
    clicks.map((click) => click.join(" ")),
  );
  expect(posts).toBeGreaterThan(8);
  expect(await tab.status()).toBe("won");
  const shown = await tab.picture();
  await tab.page.reload();
  expect(await tab.picture()).toEqual(shown);
});

test("while the server is away a notice shows, and then the waiting clicks are played", async () => {
  const tab = await session.tab();
  const id = await tab.start({ board: SMALL });
  await session.restart(async () => {
    await tab.page.click("#A2");
    await tab.page.click("#A1", { button: "right" });
    await tab.page.waitForSelector("#offline");
    expect(await tab.said()).toMatch(/^Connection lost/);
  });
  await tab.drained();
  expect(await tab.page.isVisible("#offline")).toBe(false);
  expect(await session.moves(id)).toEqual(["open A2", "flag A1"]);
});

test.for([429, 503])(
  "after a %i the identical post is sent again",
  async (status) => {
    const tab = await session.tab();
    await tab.start({ board: SMALL });
    const bodies = [];
    await intercept(tab.page, "**/moves", (route) => {
      bodies.push(route.request().postData());
      return bodies.length < 3 ? route.fulfill({ status }) : route.continue();
    });
    await tab.page.click("#A2");
    await tab.hears("A2: 1.");
    expect(bodies).toEqual(Array(3).fill(bodies[0]));
  },
);

test("a typo travels alone: it sinks no clicks, and comes back to be mended", async () => {
  const tab = await session.tab();
  const id = await tab.start({ board: SMALL });
  const release = await holdPosts(tab.page);
  await tab.page.click("#A2");
  await tab.page.click("#B1");
  await tab.type("flga A1");
  await tab.page.click("#B2");
  release();
  await tab.drained();
  expect(await session.moves(id)).toEqual(["open A2", "open B1", "open B2"]);
  expect(await tab.page.inputValue("#command")).toBe("flga A1");
});

test("refused text is selected, so that the next command replaces it", async () => {
  const tab = await session.tab();
  await tab.start({ board: SMALL });
  await tab.type("flga A1");
  await tab.drained();
  await tab.page.keyboard.type("A2\n");
  await tab.hears("A2: 1.");
});

test("at 150 ms, five clicks after the window gets the focus are all stored", async () => {
  const tab = await session.linkedTab({ lagMs: () => 75 });
  const id = await tab.start({ board: SMALL });
  const cells = ["A2", "B1", "B2", "C1", "D1"];
  const notices = await tab.page.evaluateHandle(() => {
    const shown = [];
    const notice = document.querySelector("#offline");
    new MutationObserver(() => shown.push(notice.hidden))
      .observe(notice, { attributes: true });
    dispatchEvent(new Event("focus"));
    return shown;
  });
  for (const cell of cells) {
    await Promise.all([tab.page.click(`#${cell}`), sleep(150)]);
  }
  await tab.drained();
  expect(await session.moves(id)).toEqual(cells.map((cell) => `open ${cell}`));
  expect(await notices.jsonValue()).toEqual([]);
});

test("replies slower than the first patience are shown, and called slow, not lost", async () => {
  const tab = await session.linkedTab({
    lagMs: (method, url) =>
      method === "POST" && url.endsWith("/moves") ? 1800 : 0,
  });
  const id = await tab.start({ board: SMALL });
  await tab.page.click("#A2");
  await tab.page.waitForSelector("#slow");
  expect(await tab.page.isVisible("#offline")).toBe(false);
  await tab.hears("A2: 1.");

  // By now it is patient enough to send a post once.
  let posts = 0;
  tab.link.fateOf = (method) => void (posts += Number(method === "POST"));
  await tab.page.click("#B1");
  await tab.hears("B1: 2.");
  expect([posts, await session.moves(id)]).toEqual([1, ["open A2", "open B1"]]);
});

test("clicks that wait through a reload are played once", async () => {
  const tab = await session.linkedTab();
  const id = await tab.start({ board: SMALL });
  tab.link.fateOf = (method) => method === "POST" && "swallowed";
  await tab.page.click("#A1", { button: "right" });
  await expect.poll(() => session.moves(id)).toEqual(["flag A1"]);
  tab.link.fateOf = (method) => method === "POST" && "refused";
  await tab.page.click("#A2");
  await tab.page.waitForSelector("#offline");
  // The link comes back once the old page is gone, so that only the new one is answered.
  tab.page.once("framenavigated", () => tab.link.fateOf = () => undefined);
  tab.page.on("dialog", (leaving) => leaving.accept());
  await tab.page.reload();
  await tab.hears("Flagged A1. 2 mines left. A2: 1.");
  expect(await session.moves(id)).toEqual(["flag A1", "open A2"]);
});

test("with a move in flight at the limit, the time running out is told", async () => {
  const tab = await session.tab();
  const id = await tab.start({ mode: "arcade", name: "Ada", board: SMALL });
  const release = await holdPosts(tab.page);
  await tab.page.click("#A2");
  await session.stored.age(id, 70_000);
  await tab.page.request.get(`/games/${id}/clock`);
  release();
  await tab.hears("The game is over. Time ran out. 0 points.");
  expect(await tab.page.textContent("#cause")).toBe("Time ran out. 0 points.");
});

test("an older reply does not undo a newer mark, and a refused mark is taken back", async () => {
  const tab = await session.tab();
  await tab.start({ board: SMALL });
  const held = await catchPosts(tab.page, "**/moves");
  await tab.page.click("#A4");
  await tab.page.click("#A1", { button: "right" });
  await tab.page.click("#B4", { button: "right" });
  await expect.poll(() => held.length).toBe(3);
  await held[0].continue();
  await expect.poll(tab.picture).toEqual(["F....", "12...", "0112.", "0001."]);
  await held[2].continue();
  await tab.hears("Flagged A1. 2 mines left. B4 is already open.");
});

test("a click is shown while the reply to the one before is still on its way, and each is told once", async () => {
  const tab = await session.tab();
  const id = await tab.start({ board: SMALL });
  await tab.page.click("#A2");
  await tab.drained();
  const held = await catchPosts(tab.page, "**/moves");
  const replies = [];
  for (const [i, cell] of ["B1", "B2", "C1"].entries()) {
    await tab.page.click(`#${cell}`);
    await expect.poll(() => held.length).toBe(i + 1);
    replies.push(await held[i].fetch());
  }
  await held[1].fulfill({ response: replies[1] });
  await tab.hears("B1: 2. B2: 2.");
  await held[0].fulfill({ response: replies[0] });
  await held[2].fulfill({ response: replies[2] });
  await tab.hears("C1: 1.");
  expect(await tab.picture()).toEqual([".21..", "12...", ".....", "....."]);
  expect(await replies[2].text()).not.toContain("<table");
  expect(await session.moves(id))
    .toEqual(["open A2", "open B1", "open B2", "open C1"]);
});

test("a reply older than the page is told, and not shown", async () => {
  const tab = await session.tab();
  const id = await tab.start({ board: SMALL });
  await tab.page.click("#A2");
  await tab.drained();
  const held = await catchPosts(tab.page, "**/moves");
  await tab.page.click("#B1");
  await tab.page.press("#B1", "s");
  await expect.poll(() => held.length).toBe(2);
  await held[0].fetch();
  const older = await held[1].fetch();
  await tab.post(`/games/${id}/moves`, { command: "flag E4" });
  await held[0].continue();
  await expect.poll(() => tab.state("E4")).toBe("flag");
  const seen = await tab.page.inputValue("#seen");
  await held[1].fulfill({ response: older });
  await tab.hears(expect.stringMatching(/^3 mines left/));
  expect(await tab.page.inputValue("#seen")).toBe(seen);
});
