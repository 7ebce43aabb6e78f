import { cellName } from "../../../engine/board/grid.ts";
import { launchChromium } from "../../browser/chromium.ts";
import { tabOf } from "../../browser/session.ts";
import { CHROME, missing, provide } from "../../support/programs.ts";
import { row } from "../report.ts";

/** A whole game in Chromium, whose own clock is moved a second for each click. */
export async function requests({ game, stored }) {
  if (!await provide(CHROME)) throw new Error(missing(CHROME));
  const browser = await launchChromium();
  try {
    const page = await browser.newPage({ baseURL: game.url });
    const tab = tabOf(page, game.url);
    let [sent, clicks] = [0, 0];
    page.on("request", (each) => sent += !each.url().includes("/static/"));
    await page.clock.install();
    await page.goto("/");
    await page.click("[value=expert]");
    await page.waitForSelector("#A1[data-htmx-powered]");
    await page.clock.pauseAt(Date.now() + 60_000);
    for (let [cell, button] = ["E5", "left"];;) {
      await page.clock.runFor(1000);
      await page.click(`#${cell}`, { button });
      await page.waitForSelector(`#seen[value="${++clicks}"]`, {
        state: "attached",
      });
      const { covers, field, options, result } =
        (await stored.game(tab.id())).game;
      if (result) break;
      const next = covers.indexOf("hidden");
      [cell, button] = [
        cellName(options, next),
        field.mined[next] ? "right" : "left",
      ];
    }
    // The target is for a board of 299 clicks, and this one is dealt at random.
    row(
      "Requests for a won Expert game, at a click a second",
      `${sent} for ${clicks} clicks`,
      "≤ 330 for 299 clicks",
      "",
      sent - clicks <= 330 - 299,
    );
  } finally {
    await browser.close();
  }
}
