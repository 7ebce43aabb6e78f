import { badLink } from "../../browser/bad-link.ts";
import { launchChromium } from "../../browser/chromium.ts";
import { tabOf } from "../../browser/session.ts";
import { CHROME, missing, provide } from "../../support/programs.ts";
import { sleep } from "../../support/sleep.ts";
import { median, ms, quantile, row } from "../report.ts";
import { loneCells } from "./rig.ts";

const LONE = { clicks: 20, everyMs: 500 };
const FAST = { clicks: 60, everyMs: 125 };
const GAMES = 3;

/** Has the page note, for each cell, the time from its click to the frame that shows it. */
function watchClicks() {
  const clickedAt = new Map();
  globalThis.times = [];
  addEventListener("click", (e) => clickedAt.set(e.target, e.timeStamp), true);
  new MutationObserver(() => {
    for (const [cell, at] of clickedAt) {
      if (!(cell.dataset.state >= 0)) continue;
      clickedAt.delete(cell);
      requestAnimationFrame(() => {
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = () => times.push(performance.now() - at);
        port2.postMessage(0);
      });
    }
  }).observe(document.body, { subtree: true, attributeFilter: ["data-state"] });
}

async function clickTimesMs(tab, cells, { clicks, everyMs }) {
  const places = [];
  for (const cell of cells.splice(0, clicks)) {
    places.push(await tab.centre(cell));
  }
  const from = performance.now();
  for (const [i, { x, y }] of places.entries()) {
    await sleep(Math.max(0, from + i * everyMs - performance.now()));
    await tab.page.mouse.click(x, y);
  }
  await tab.page.waitForFunction((n) => times.length === n, places.length);
  return await tab.page.evaluate("times.splice(0)");
}

/** Lone clicks and fast ones by turns, on Expert, over a link with a round trip of 200 ms. */
export async function fastPlay({ game, stored }) {
  if (!await provide(CHROME)) throw new Error(missing(CHROME));
  const link = await badLink(game.url, { lagMs: () => 100 });
  const browser = await launchChromium();
  const [lone, fast] = [[], []];
  try {
    const viewport = { width: 1280, height: 900 };
    const page = await browser.newPage({ baseURL: link.url, viewport });
    const tab = tabOf(page, link.url);
    for (let i = 0; i < GAMES; i++) {
      const id = await tab.start({ level: "expert" });
      await page.click("#P8");
      await tab.drained();
      await page.evaluate(watchClicks);
      const cells = loneCells((await stored.game(id)).game);
      lone.push(...await clickTimesMs(tab, cells, LONE));
      fast.push(...await clickTimesMs(tab, cells, FAST));
    }
  } finally {
    await browser.close();
    link.close();
  }
  const ratio = quantile(fast, 0.9) / median(lone);
  row(
    "Click to painted cell at 8 clicks a second, at 200 ms: median; 90th percentile",
    `${ms(median(fast))}; ${ms(quantile(fast, 0.9))} (${ratio.toFixed(2)} ×)`,
    "≤ 1.15 ×",
    `${ms(median(lone))}, a lone click's median`,
    ratio <= 1.15,
  );
}
