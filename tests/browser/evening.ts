// One seeded player on a bad link, who notes each move that they mean. A seed
// fixes their choices; the timing is real.
import { expect } from "vitest";
import { allCells, cellName } from "../../engine/board/grid.ts";
import { LEVELS } from "../../engine/rules/levels.ts";
import { see } from "../../engine/rules/view.ts";
import { namesOf, picture } from "../support/games.ts";
import { seeded } from "../support/random.ts";
import { sleep } from "../support/sleep.ts";

const USES = /^(open|chord) /;
const MARKS = /^(flag|question|unmark) /;

/** How often each thing is done, beside the others. */
const DEEDS = Object.entries({
  click: 26,
  tap: 12,
  enter: 12,
  markKey: 12,
  rightClick: 10,
  longPress: 1,
  overtake: 3,
  type: 3,
  restart: 6,
  wait: 6,
  blur: 3,
  reload: 2,
  back: 1,
  pause: 1,
  secondTab: 1,
  outage: 1,
  check: 2,
}).flatMap(([deed, weight]) => Array(weight).fill(deed));

export class Evening {
  inputs = 0;
  /** What was done, for the message of a failure. */
  trail = [];
  /** For each game, its moves: a pattern for the verb, and the cell. */
  meant = [[]];
  /** The present game's mines, once the server has told the test of them. */
  layout;
  size = LEVELS.intermediate;
  /** The delays in ms of the next posts and replies, where they are not left to chance. */
  lags = [];

  static async begin(session, seed) {
    const chance = seeded(-seed);
    const fates = [...Array(30), "cut", "cut", "refused", "refused"];
    const evening = new Evening();
    const tab = await session.linkedTab({
      lagMs: (method) =>
        method === "POST" && evening.lags.shift() ||
        (chance(4) === 0 ? chance(120) : chance(15)),
      fateOf(method, url) {
        if (method !== "POST" && !/\/clock(\?|$)/.test(url)) return undefined;
        if (performance.now() < evening.downUntil) return "refused";
        return chance(150) === 0 ? "swallowed" : fates[chance(fates.length)];
      },
    }, { hasTouch: true, viewport: { width: 1366, height: 900 } });
    tab.page.on("dialog", (leaving) => leaving.accept());
    const form = { level: "intermediate" };
    const { page } = tab;
    const origin = session.server.url;
    const started = await page.request.post(`${origin}/games`, {
      form,
      headers: { Origin: origin },
      maxRedirects: 0,
    });
    await page.goto(started.headers().location);
    const cdp = await page.context().newCDPSession(page);
    const random = seeded(seed);
    return Object.assign(evening, { session, tab, page, cdp, random });
  }

  pick(list) {
    return list[this.random(list.length)];
  }

  async step() {
    const deed = this.pick(DEEDS);
    if (deed !== "wait" && deed !== "check") this.inputs++;
    await this[deed]();
    this.trail.push(`${deed} (${this.lastCell})`);
  }

  /** Notes a move on a cell, which is a safe one or a mine if those are known. */
  aim(verb, kind) {
    const cells = this.layout?.[kind] ??
      allCells(this.size).map((cell) => cellName(this.size, cell));
    // The same cell twice would be a double click.
    const cell = this.pick(cells.filter((each) => each !== this.lastCell));
    this.meant.at(-1).push({ verb, cell });
    return this.lastCell = cell;
  }

  centre(cell) {
    return this.page.evaluate((id) => {
      const { x, y, width } = document.getElementById(id)
        .getBoundingClientRect();
      return { x: x + width / 2, y: y + width / 2 };
    }, cell);
  }

  async click() {
    const { x, y } = await this.centre(this.aim(USES, "safe"));
    await this.page.mouse.click(x, y);
  }

  async tap() {
    const { x, y } = await this.centre(this.aim(USES, "safe"));
    await this.page.touchscreen.tap(x, y);
  }

  async key(key, cell) {
    await this.page.evaluate((id) => document.getElementById(id).focus(), cell);
    await this.page.keyboard.press(key);
  }

  enter() {
    return this.key("Enter", this.aim(USES, "safe"));
  }

  markKey() {
    return this.key("f", this.aim(MARKS, "mines"));
  }

  // On a number these do nothing or chord, so they wait until mines are known.
  async rightClick() {
    if (!this.layout) return await this.check();
    const { x, y } = await this.centre(this.aim(MARKS, "mines"));
    await this.page.mouse.click(x, y, { button: "right" });
  }

  async longPress() {
    if (!this.layout) return await this.check();
    const touchPoints = [await this.centre(this.aim(MARKS, "mines"))];
    const touch = (type, touchPoints) =>
      this.cdp.send("Input.dispatchTouchEvent", { type, touchPoints });
    await touch("touchStart", touchPoints);
    await this.page.evaluate(() => new Promise((go) => setTimeout(go, 450)));
    await touch("touchEnd", []);
  }

  type() {
    return this.tab.type(`flag ${this.aim(MARKS, "mines")}`);
  }

  /** Holds back the next post or its reply, so that those after it get ahead. */
  async overtake() {
    await this.tab.drained();
    this.lags = this.pick([[600], [1, 600]]);
    for (let i = 0; i < 3; i++) await this.markKey();
  }

  async restart() {
    const level = this.pick([undefined, undefined, "Intermediate", "Expert"]);
    await this.tab.rest();
    if (level) {
      await this.page.click(`#levels :text("${level}")`);
      this.size = LEVELS[level.toLowerCase()];
    } else if (this.random(2)) await this.page.click("#face");
    else await this.page.keyboard.press("F2");
    this.meant.push([]);
    this.layout = undefined;
    const [row] = await this.tab.picture();
    expect(row).toBe(".".repeat(this.size.width));
  }

  wait() {
    return sleep(this.random(200));
  }

  blur() {
    return this.page.evaluate(() => {
      for (const type of ["blur", "focus"]) dispatchEvent(new Event(type));
    });
  }

  outage() {
    this.downUntil = performance.now() + this.random(1000);
  }

  async ready() {
    await this.page.waitForSelector("#A1[data-htmx-powered]");
  }

  async reload() {
    await this.page.reload();
    await this.ready();
  }

  async back() {
    await this.page.goto("/help");
    await this.page.goBack();
    await this.ready();
  }

  async pause() {
    await this.check();
    if (await this.tab.status() !== "playing") return;
    await this.tab.rest();
    // In a ranked game the first press only warns.
    if (await this.tab.page.$("#pause[data-ask]:not([data-asked])")) {
      await this.tab.page.click("#pause");
      await this.tab.rest();
    }
    await this.tab.doubleClick("#pause", () => sleep(this.random(150)));
    if (this.random(3) === 0) await this.reload();
    await this.tab.doubleClick("#veil button", () => sleep(this.random(150)));
    this.meant.at(-1).push({ verb: /^pause/ }, { verb: /^resume/ });
    await this.tab.drained();
    await this.tab.rest();
  }

  async secondTab() {
    await this.check();
    // The check may have restarted, and the address follows the answer.
    await this.tab.drained();
    const other = await this.tab.second();
    await other.type(`flag ${this.aim(MARKS, "mines")}`);
    await other.drained();
    await other.page.close();
    await this.page.bringToFront();
  }

  async check() {
    const { session, tab } = this;
    await tab.drained();
    const games = (await session.gamesBeside(tab.id()))
      .filter(({ game }) => game.moves > 0);
    const meant = this.meant.filter((moves) => moves.length > 0);
    expect(games).toHaveLength(meant.length);
    for (const [i, { id, game }] of games.entries()) {
      const stored = await session.moves(id);
      // What was meant after a game's last move came too late for it.
      const isCutShort = ["mine", "cleared"].includes(game.result?.ending);
      const due = isCutShort ? meant[i].slice(0, stored.length) : meant[i];
      expect(
        stored.map((move) => move.split(" ")[1]),
        this.trail.slice(-40).join(),
      )
        .toEqual(due.map(({ cell }) => cell));
      expect(stored.filter((move, n) => !due[n].verb.test(move))).toEqual([]);
      if (i < games.length - 1) expect(game.result).toBeDefined();
    }

    const { game } = await session.stored.game(tab.id());
    expect(game.moves > 0).toBe(this.meant.at(-1).length > 0);
    const view = see(game, 0);
    await expect.poll(async () => {
      await this.blur();
      return [
        await tab.status(),
        await tab.value("mines-left"),
        await tab.picture(),
      ];
    }).toEqual([view.status, view.minesLeft, picture(game)]);
    expect(await this.page.locator("[data-held], [data-waiting]").count()).toBe(
      0,
    );
    this.layout = game.field && namesOf(game.field.layout);
    if (game.result) await this.restart();
  }
}
