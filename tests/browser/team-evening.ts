// Partners who play one board at once, each on a bad link, and note each move
// that they mean. A seed fixes their choices; the timing is real.
import { expect } from "vitest";
import { see } from "../../engine/rules/view.ts";
import { picture } from "../support/games.ts";
import { seeded } from "../support/random.ts";
import { sleep } from "../support/sleep.ts";

/** How often each thing is done, beside the others. */
const DEEDS = Object.entries({
  click: 10,
  rightClick: 8,
  point: 3,
  wait: 3,
  reload: 1,
  lookAway: 1,
  outage: 1,
}).flatMap(([deed, weight]) => Array(weight).fill(deed));

/** All choose among the next few cells, so that their moves cross. */
const CHOICES = 4;

class Partner {
  /** Each has a pattern for the stored move. A chord that crosses a flag is refused, so it `mayBeRefused`. */
  meant = [];

  async connect(session, seed) {
    const chance = seeded(-seed);
    const fates = [...Array(20), "cut", "refused"];
    this.random = seeded(seed);
    this.tab = await session.linkedTab({
      passesStreams: true,
      lagMs: () => chance(4) === 0 ? chance(120) : chance(15),
      fateOf: (_, url) => {
        if (!/\/(moves|clock|events)(\?|$)/.test(url)) return undefined;
        if (performance.now() < this.downUntil) return "refused";
        return fates[chance(fates.length)];
      },
    }, { viewport: { width: 1366, height: 900 } });
    this.page = this.tab.page;
    this.page.on("dialog", (leaving) => leaving.accept());
    await this.page.addInitScript(() =>
      addEventListener("click", ({ target }) => {
        globalThis.clickedState = target.closest("button")?.dataset.state;
      }, true)
    );
  }

  post(session, path, form) {
    const { url } = session.server;
    return this.page.request.post(url + path, {
      form,
      headers: { Origin: url },
      maxRedirects: 0,
    });
  }

  ready() {
    return this.page.waitForSelector("#A1[data-htmx-powered]");
  }

  step(cells) {
    return this[DEEDS[this.random(DEEDS.length)]](cells);
  }

  /** The same cell twice would be a double click. */
  aim(cells) {
    const others = cells.filter((cell) => cell !== this.lastCell);
    return this.lastCell = others[this.random(others.length)];
  }

  async press(cell, options?) {
    const { x, y } = await this.tab.centre(cell);
    await this.page.mouse.click(x, y, options);
  }

  async click({ safe }) {
    const cell = this.aim(safe);
    await this.press(cell);
    const mayBeRefused = await this.page.evaluate("clickedState") !== "hidden";
    const move = new RegExp(
      `^${mayBeRefused ? "(open|chord)" : "open"} ${cell}$`,
    );
    this.meant.push({ move, mayBeRefused });
  }

  async rightClick({ mines }) {
    const cell = this.aim(mines);
    await this.press(cell, { button: "right" });
    this.meant.push({ move: new RegExp(`^(flag|question|unmark) ${cell}$`) });
  }

  async point({ mines }) {
    const cell = this.aim(mines);
    await this.page.focus(`#${cell}`);
    await this.page.keyboard.press("d");
    this.meant.push({ move: new RegExp(`^point ${cell}$`) });
  }

  wait() {
    return sleep(this.random(200));
  }

  async reload() {
    await this.page.reload();
    await this.ready();
  }

  async lookAway() {
    await setHidden(this.page, true);
    await this.wait();
    await setHidden(this.page, false);
  }

  outage() {
    this.downUntil = performance.now() + this.random(1000);
  }

  /** Whether these are the moves that were meant, in order, but for refused chords. */
  hasMeant(stored, meant = this.meant) {
    if (meant.length === 0) return stored.length === 0;
    const [{ move, mayBeRefused }, ...later] = meant;
    return move.test(stored[0]) && this.hasMeant(stored.slice(1), later) ||
      Boolean(mayBeRefused) && this.hasMeant(stored, later);
  }
}

/** A browser without a screen never hides a tab, so the page is only told so. */
export function setHidden(page, isHidden) {
  return page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
  }, isHidden);
}

export async function playTeamEvening(session, seed, rounds) {
  const partners = [new Partner(), new Partner()];
  for (const [seat, partner] of partners.entries()) {
    await partner.connect(session, 2 * seed + seat);
  }
  const [ada, bo] = partners;
  const made = await ada.post(session, "/matches", {
    kind: "team",
    name: "Ada",
    level: "expert",
  });
  const [id] = made.headers().location.match(/[0-9a-f]{16}/);
  await bo.post(session, `/matches/${id}/join`, { name: "Bo" });
  await ada.post(session, `/games/${id}/moves`, { command: "P8" });
  ada.meant.push({ move: /^open P8$/ });
  const { mines, safe } = await session.stored.cells(id);
  for (const partner of partners) {
    await partner.page.goto(`/games/${id}`);
    await partner.ready();
  }
  const hidden = await ada.page.locator("[data-state=hidden]")
    .evaluateAll((cells) => cells.map(({ id }) => id));
  const left = safe.filter((cell) => hidden.includes(cell));

  for (let round = 0; round < rounds; round++) {
    const near = (cells) => cells.slice(round, round + CHOICES);
    const cells = { mines: near(mines), safe: near(left) };
    await Promise.all(partners.map((partner) => partner.step(cells)));
  }

  for (const { tab } of partners) await tab.drained();
  const { game } = await session.stored.game(id);
  for (const [seat, partner] of partners.entries()) {
    const [, ...stored] = await session.moves(id, seat);
    const meant = partner.meant.map(({ move }) => move.source);
    expect(partner.hasMeant(stored), `Stored ${stored}. Meant ${meant}.`).toBe(
      true,
    );
    const { tab } = partner;
    await expect.poll(
      async () => [await tab.value("mines-left"), await tab.picture()],
    )
      .toEqual([see(game, 0).minesLeft, picture(game)]);
  }
  return partners.flatMap(({ meant }) => meant);
}
