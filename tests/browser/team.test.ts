import { expect, test } from "vitest";
import { violationsOn } from "./audit.ts";
import { browserSession, PHONE } from "./session.ts";
import { setHidden } from "./team-evening.ts";

const session = browserSession();

/** Ada starts a team on the Together page, the others join by her link, and she opens a cell. */
async function teamOf(ada, ...others) {
  await ada.page.goto("/matches");
  await ada.page.fill("[name=name]", "Ada");
  await ada.page.selectOption("[name=level]", "intermediate");
  await ada.page.click("text=Start a team game");
  await ada.page.waitForSelector("#board");
  for (const [i, { page }] of others.entries()) {
    await page.goto(new URL(ada.page.url()).pathname);
    await page.fill("[name=name]", ["Bo", "Cy"][i]);
    await page.keyboard.press("Enter");
    await page.waitForSelector("#board");
  }
  await ada.page.click("#H8");
  await expect.poll(ada.status).toBe("playing");
  const { mines, safe } = await session.stored.cells(ada.id());
  const hidden = await ada.page.locator("[data-state=hidden]")
    .evaluateAll((cells) => cells.map(({ id }) => id));
  return { mines, safe: safe.filter((cell) => hidden.includes(cell)) };
}

const newsOn = async ({ page }) =>
  (await page.textContent("#race-news")).trim();

test("three browsers clear one board, one without script, and go on to another", async () => {
  const [ada, bo] = [await session.tab(), await session.tab(PHONE)];
  const cy = await session.tab({
    javaScriptEnabled: false,
    reducedMotion: "reduce",
  });
  const { mines, safe } = await teamOf(ada, bo, cy);
  await expect.poll(bo.picture).toEqual(await ada.picture());
  await expect.poll(() => newsOn(ada)).toContain("Cy has joined.");

  await bo.page.tap("[name=tool][value=point]");
  await bo.page.tap(`#${mines[0]}`);
  await ada.page.waitForSelector(
    `#${mines[0]} [data-marks=point][data-initial=B]`,
  );
  await expect.poll(() => newsOn(ada)).toBe(`Bo points at ${mines[0]}.`);
  await ada.page.click(`#${mines[0]}`, { button: "right" });
  await bo.page.waitForSelector(
    `#${mines[0]}[data-state=flag] [data-initial=A]`,
  );
  expect(await violationsOn(bo.page)).toEqual([]);

  await cy.page.click("#refresh");
  await expect.poll(() => cy.state(mines[0])).toBe("flag");
  await cy.type(mines[1]);
  await expect.poll(() => ada.value("lives")).toBe(2);
  expect(await ada.said()).toMatch(/^Flagged/);

  await bo.type(safe.join(" "));
  await ada.hears(expect.stringMatching(/^The team cleared the board/));
  await ada.page.waitForSelector("#said[data-routine]", { state: "attached" });
  const first = ada.id();
  await ada.page.click("text=Another board");
  await bo.page.waitForURL((url) =>
    /games/.test(url.pathname) && !url.pathname.includes(first)
  );
  await expect.poll(() => ada.page.locator("[data-seat]").count()).toBe(2);
});

test("a click that a partner's move has just overtaken does what was meant", async () => {
  const [ada, bo] = [await session.tab(), await session.tab()];
  const { mines: [mine], safe: [cell] } = await teamOf(ada, bo);
  await expect.poll(bo.status).toBe("playing");
  // Bo's hand is already on its way, so he acts in the instant that Ada's move arrives.
  const actOnArrival = (id, type) =>
    bo.page.evaluate(([id, type]) => {
      const target = document.getElementById(id);
      addEventListener("game:updated", function act() {
        if (target.dataset.state === "hidden") return;
        removeEventListener("game:updated", act);
        target.dispatchEvent(
          new MouseEvent(type, { bubbles: true, cancelable: true, detail: 1 }),
        );
      });
    }, [id, type]);
  await actOnArrival(cell, "click");
  await ada.page.click(`#${cell}`);
  await bo.hears(expect.stringContaining(`${cell} is already open.`));
  await actOnArrival(mine, "contextmenu");
  await ada.page.click(`#${mine}`, { button: "right" });
  await bo.hears(expect.stringContaining(`Flagged ${mine}`));
  expect((await session.moves(ada.id())).slice(-4))
    .toEqual([`open ${cell}`, `open ${cell}`, `flag ${mine}`, `flag ${mine}`]);
});

test("where the stream is refused the poll takes over, and a lost server is told", async () => {
  const [ada, bo] = [await session.tab(), await session.tab()];
  await bo.page.route("**/events*", (route) => route.fulfill({ status: 502 }));
  const { mines } = await teamOf(ada, bo);
  await ada.type(`flag ${mines[0]}`);
  await expect.poll(() => bo.state(mines[0])).toBe("flag");
  await session.restart(() =>
    ada.page.waitForSelector("#offline:not([hidden])")
  );
  await bo.type(`flag ${mines[1]}`);
  await expect.poll(() => ada.state(mines[1])).toBe("flag");
  await expect.poll(() => ada.page.isHidden("#offline")).toBe(true);
});

test("a hidden tab neither streams nor polls, and catches up when it is shown", async () => {
  const [ada, bo] = [await session.tab(), await session.tab()];
  const streams = new Set();
  const isStream = (request) => request.url().includes("/events");
  bo.page.on("request", (request) => isStream(request) && streams.add(request));
  bo.page.on("requestfailed", (request) => streams.delete(request));
  const { mines: [mine] } = await teamOf(ada, bo);
  await expect.poll(bo.status).toBe("playing");
  await expect.poll(() => streams.size).toBe(1);

  await setHidden(bo.page, true);
  await expect.poll(() => streams.size).toBe(0);
  const asked = [];
  bo.page.on(
    "request",
    (request) => /\/games\//.test(request.url()) && asked.push(request.url()),
  );
  await ada.type(`flag ${mine}`);
  // A tab in view would poll at the fourth tick of its clock without a stream.
  await bo.page.evaluate(() =>
    new Promise((resolve) => {
      let ticks = 0;
      addEventListener("htmx:config:request", () => ++ticks === 5 && resolve());
    })
  );
  expect(asked).toEqual([]);
  expect(await bo.state(mine)).toBe("hidden");

  await setHidden(bo.page, false);
  await expect.poll(() => bo.state(mine)).toBe("flag");
  expect(streams.size).toBe(1);
});
