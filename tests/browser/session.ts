import { afterAll, beforeAll, expect, onTestFinished } from "vitest";
import { cellName } from "../../engine/board/grid.ts";
import { keys } from "../../store/database/keys.ts";
import { loadGame } from "../../store/games/games.ts";
import { loadMoves } from "../../store/games/moves.ts";
import { backendOf, patientDatabase } from "../support/database.ts";
import { pictureOf } from "../support/games.ts";
import { newDatabaseOn } from "../support/postgres.ts";
import { startServer } from "../support/server.ts";
import { storedIn } from "../support/stored.ts";
import { badLink } from "./bad-link.ts";
import { launchChromium } from "./chromium.ts";

export const PHONE = {
  viewport: { width: 390, height: 780 },
  hasTouch: true,
  isMobile: true,
};

/** Mines at A1, C2 and E4. A2 is a 1, B2 a 2, and A4 opens the lower left. */
export const SMALL = ["*....", "..*..", ".....", "....*"];

/** A new KV file, or PostgreSQL when the run was started with TEST_DATABASE=postgres. */
async function newPlace(folder) {
  const server = Deno.env.get("TEST_POSTGRES_URL");
  if (server) return await newDatabaseOn(server);
  const KV_PATH = `${folder}/kv.sqlite`;
  return { env: { KV_PATH }, open: () => Deno.openKv(KV_PATH) };
}

/** A spawned server with a database, and a browser, for the tests of one file. */
export function browserSession(browserOptions?) {
  const session = {};
  let folder, place, kv, browser;
  const serve = (PORT = "0") => startServer({ ...place.env, PORT });

  beforeAll(async () => {
    folder = await Deno.makeTempDir();
    place = await newPlace(folder);
    [session.server, browser] = await Promise.all([
      serve(),
      launchChromium({ mayBeShell: true, ...browserOptions }),
    ]);
    kv = await place.open();
    session.stored = storedIn(kv);
  });

  afterAll(async () => {
    await Promise.all([browser?.close(), session.server?.stop()]);
    await kv?.close();
    await Deno.remove(folder, { recursive: true });
  });

  /** Stops the server, does `meanwhile`, and starts it on the same port. */
  session.restart = async (meanwhile) => {
    await session.server.stop();
    await meanwhile?.();
    session.server = await serve(new URL(session.server.url).port);
  };

  /** The moves that the server has stored, as commands: all, or those of one seat. */
  session.moves = (id, seat?) =>
    patientDatabase(kv).transact(Date.now(), async (tx) => {
      const saved = await loadGame(tx, id);
      const moves = (await loadMoves(tx, saved))
        .filter(({ move }) => seat === undefined || move.seat === seat);
      return moves.map(({ move }) =>
        "cell" in move
          ? `${move.verb} ${cellName(saved.game.options, move.cell)}`
          : move.verb
      );
    });

  /** A new player's tab. A script error or a blocked resource fails the test. */
  session.tab = async (options = {}) => {
    const context = await browser.newContext({
      baseURL: session.server.url,
      locale: "en-GB",
      viewport: { width: 1280, height: 800 },
      ...options,
    });
    const faults = [];
    context.on("weberror", (fault) => faults.push(String(fault.error())));
    context.on("console", (message) => {
      if (/Content Security Policy/i.test(message.text())) {
        faults.push(message.text());
      }
    });
    onTestFinished(async () => {
      await context.close();
      expect(faults).toEqual([]);
    });
    const origin = options.baseURL ?? session.server.url;
    return tabOf(await context.newPage(), origin);
  };

  /** A tab whose requests go over a link with these faults. */
  session.linkedTab = async (faults, options) => {
    const link = await badLink(session.server.url, faults);
    onTestFinished(link.close);
    return { ...await session.tab({ baseURL: link.url, ...options }), link };
  };

  /** All the stored games of one game's player, oldest first. */
  session.gamesBeside = async (id) => {
    const { player } = await session.stored.game(id);
    const owned = await backendOf(kv).readRange({ prefix: keys.owned(player) });
    const games = await Promise.all(
      owned.map(({ key }) => session.stored.game(key.at(-1))),
    );
    return games.sort((a, b) => a.createdAt - b.createdAt);
  };

  return session;
}

/** Adds to a page what a player would do or look at. */
export function tabOf(page, origin) {
  const post = (path, form) =>
    page.request.post(path, {
      form,
      headers: { Origin: origin },
      maxRedirects: 0,
    });
  const tab = {
    page,
    post,
    id: () => page.url().match(/games\/(\w+)/)[1],
    said: async () => (await page.textContent("#said")).trim(),
    status: () => page.getAttribute("#board", "data-status"),
    state: (cell) => page.getAttribute(`#${cell}`, "data-state"),
    value: async (id) =>
      Number(await page.getAttribute(`#${id}`, "data-value")),
    focused: () => page.evaluate(() => document.activeElement.id),
    hears: (text) => expect.poll(tab.said).toEqual(text),
    async picture() {
      const [states, width] = await page.evaluate(() => [
        [...document.querySelectorAll("#board button")]
          .map((cell) => cell.dataset.state),
        document.querySelector("#board tbody tr").cells.length - 1,
      ]);
      return pictureOf(states, width);
    },
    async start({ board, ...form } = {}) {
      if (board) form.board = board.join("\n");
      await page.goto((await post("/games", form)).headers().location);
      // The focus comes with the first paint, which can follow the load.
      await page.waitForSelector("html:not(.scripted), :focus");
      return tab.id();
    },
    async type(command) {
      await page.fill("#command", command);
      await page.press("#command", "Enter");
    },
    async keys(...keys) {
      for (const key of keys) await page.keyboard.press(key);
    },
    async centre(cell) {
      const box = await page.locator(`#${cell}`).boundingBox();
      // While a cell is animated, its box is off by a rounding error.
      const round = (px) => Math.round(px * 100) / 100;
      return {
        x: round(box.x + box.width / 2),
        y: round(box.y + box.height / 2),
      };
    },
    /** Waits until every move made so far has been answered. */
    drained: () =>
      page.evaluate(`(async () => {
        const { href } = document.querySelector("link[href$='connection.js']");
        const { queue } = await import(href);
        while (queue.inputs.length > 0) await new Promise((go) => setTimeout(go));
      })()`),
    /** A double click at the pace of a hand, which gives the page time to change. */
    async doubleClick(selector, between = tab.drained) {
      await page.hover(selector);
      for (const clickCount of [1, 2]) {
        await page.mouse.down({ clickCount });
        await page.mouse.up({ clickCount });
        if (clickCount === 2) return;
        await between();
        // However long the page took here, a hand would not have waited.
        await page.evaluate(() => {
          const last = JSON.parse(sessionStorage.click ?? "null");
          if (last) {
            sessionStorage.click = JSON.stringify({ ...last, at: Date.now() });
          }
        });
      }
    },
    /** Lets time pass, as far as telling a double click goes. */
    rest: () => page.evaluate(() => delete sessionStorage.click),
    async second() {
      const other = await page.context().newPage();
      await other.goto(page.url());
      return tabOf(other, origin);
    },
  };
  return tab;
}
