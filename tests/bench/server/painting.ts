import { badLink } from "../../browser/bad-link.ts";
import { launchChromium } from "../../browser/chromium.ts";
import { tabOf } from "../../browser/session.ts";
import { CHROME, missing, provide } from "../../support/programs.ts";
import { seeded } from "../../support/random.ts";
import { median, ms, row } from "../report.ts";
import { timedMs } from "./connection.ts";
import { loneCells } from "./rig.ts";

const random = seeded(1);

/** From the click's own time stamp to just after the frame that shows it. */
async function clickToPaintMs(page, selector) {
  const cell = await page.$(selector);
  await cell.scrollIntoViewIfNeeded();
  const { x, y } = await cell.boundingBox();
  await page.mouse.move(x + 9, y + 9);
  await cell.evaluate((cell) => {
    globalThis.painted = new Promise((resolve) => {
      let clickedAt;
      addEventListener("click", (event) => clickedAt = event.timeStamp, {
        capture: true,
        once: true,
      });
      new MutationObserver((_, observer) => {
        if (!(cell.dataset.state >= 0)) return;
        observer.disconnect();
        requestAnimationFrame(() => {
          const { port1, port2 } = new MessageChannel();
          port1.onmessage = () => resolve(performance.now() - clickedAt);
          port2.postMessage(0);
        });
      }).observe(cell, { attributeFilter: ["data-state"] });
    });
  });
  await page.mouse.down();
  // A finger stays down for a while, and comes up at any point in a frame.
  await new Promise((go) => setTimeout(go, 50 + random(17)));
  await page.mouse.up();
  return page.evaluate("painted");
}

async function newTab(browser, url) {
  const viewport = { width: 1280, height: 900 };
  return tabOf(await browser.newPage({ baseURL: url, viewport }), url);
}

async function expertClicks(browser, { game, bare, stored }) {
  const tab = await newTab(browser, game.url);
  const { page } = await newTab(browser, bare.url);
  await page.goto("/");
  const id = await tab.start({ level: "expert" });
  await clickToPaintMs(tab.page, "#P8");
  const [ours, floor] = [[], []];
  for (
    const [i, cell] of loneCells((await stored.game(id)).game).slice(0, 150)
      .entries()
  ) {
    ours.push(await clickToPaintMs(tab.page, `#${cell}`));
    floor.push(await clickToPaintMs(page, `[data-cell="${i}"]`));
  }
  await tab.page.close();
  const ratio = median(ours) / median(floor);
  row(
    "Click to painted cell on Expert, median",
    `${ms(median(ours))} (${ratio.toFixed(2)} ×)`,
    "≤ 1.5 ×",
    `${ms(median(floor))}, a bare page without KV`,
    ratio <= 1.5,
  );
}

/** From asking for a game's page to the first frame in which it takes clicks. */
function pageLoadMs({ page }) {
  return timedMs(async () => {
    await page.reload({ waitUntil: "commit" });
    // htmx goes through the page in order, and this comes after the board.
    await page.waitForFunction(() =>
      document.getElementById("end")?.hasAttribute("data-htmx-powered")
    );
    await page.evaluate(() =>
      new Promise((go) => requestAnimationFrame(() => setTimeout(go)))
    );
  });
}

async function largestBoard(browser, { game, stored }) {
  const tab = await newTab(browser, game.url);
  await tab.start({ level: "custom", width: 100, height: 100, mines: 2000 });
  const loads = [];
  for (let i = 0; i < 7; i++) loads.push(await pageLoadMs(tab));
  row("100 × 100: page load, median of 7", ms(median(loads)), "", "");
  const firstMs = await clickToPaintMs(tab.page, "#J10");
  const times = [];
  for (
    const cell of loneCells((await stored.game(tab.id())).game).slice(0, 30)
  ) {
    times.push(await clickToPaintMs(tab.page, `#${cell}`));
  }
  await tab.page.close();
  row(
    "100 × 100: first click; later clicks, median",
    [firstMs, median(times)].map(ms).join("; "),
    "first ≤ 250 ms, later ≤ 40 ms",
    "",
    firstMs <= 250 && median(times) <= 40,
  );
}

/** From the first click after F2, over a link with a round trip of 100 ms. */
async function restarts(browser, { game }) {
  const link = await badLink(game.url, { lagMs: () => 50 });
  const tab = await newTab(browser, link.url);
  await tab.start({ level: "expert" });
  const [times, trips] = [[], []];
  for (let i = 0; i < 21; i++) {
    trips.push(
      await tab.page.evaluate(async () => {
        const from = performance.now();
        await (await fetch("/robots.txt")).text();
        return performance.now() - from;
      }),
    );
    await tab.keys("F2");
    times.push(await clickToPaintMs(tab.page, "#P8"));
  }
  await tab.page.close();
  link.close();
  row(
    "First click after F2 to painted opening on Expert, at 100 ms, median",
    ms(median(times)),
    "a round trip + 40 ms",
    `${ms(median(trips))}, a round trip over that link`,
    median(times) <= median(trips) + 40,
  );
}

async function firstLoad(browser, { game }) {
  const { page } = await newTab(browser, game.url);
  const cdp = await page.context().newCDPSession(page);
  let bytes = 0;
  await cdp.send("Network.enable");
  cdp.on("Network.loadingFinished", (sent) => bytes += sent.encodedDataLength);
  await page.goto("/", { waitUntil: "networkidle" });
  await page.click("[value=expert]");
  await page.waitForURL(/games/, { waitUntil: "networkidle" });
  row(
    "First load, welcome screen and Expert, all files as sent, with headers",
    `${(bytes / 1000).toFixed(1)} KB`,
    "≤ 75 KB",
    "208 KB, that peer (not run here)",
    bytes <= 75_000,
  );
}

export async function painting(rig) {
  if (!await provide(CHROME)) throw new Error(missing(CHROME));
  const browser = await launchChromium();
  try {
    for (const measure of [expertClicks, restarts, firstLoad, largestBoard]) {
      await measure(browser, rig);
    }
  } finally {
    await browser.close();
  }
}
