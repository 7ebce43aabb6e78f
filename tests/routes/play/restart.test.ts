import { describe, expect, test } from "vitest";
import { dump } from "../../faults/tapped-kv.ts";
import {
  ARCADE,
  attribute,
  BOARD,
  entriesOf,
  figures,
  handle,
  HTMX,
  idOf,
  newGame,
  press,
  start,
  swapInto,
  text,
  visibleParts,
} from "../support.ts";

/** Restarts as the script does, and gives the new game. */
async function restart(game, fields = {}) {
  const sent = { leaves: game.id, key: crypto.randomUUID() + "-1", seen: 0 };
  const reply = await game.me.post("/games", { ...sent, ...fields }, HTMX);
  const id = reply.headers.get("HX-Replace-Url").split("/").at(-1);
  return { ...handle(game.world, game.me, id), reply };
}

async function begun(fields) {
  const game = await newGame(fields);
  await game.move("E5");
  return game;
}

const statusOf = async (game) => (await game.page()).gameStatus();
const anyKey = async ({ me }) => {
  const page = await me.get("/");
  return attribute(page, "#any-key", "href") ??
    text(page.find("#any-key span"));
};

describe("a restart in place", () => {
  test("carries the first move, and is safe to repeat", async () => {
    const old = await begun();
    const fields = { level: "expert", command: "P8; f A1", key: "tab-7" };
    const [first, again] = [
      await restart(old, fields),
      await restart(old, fields),
    ];
    expect(again.id).toBe(first.id);
    for (const { reply } of [first, again]) {
      expect([reply.gameStatus(), reply.state("P8")]).toEqual(["playing", "0"]);
      expect(reply.said()).toMatch(/^P8: blank\. Opened/);
    }
    expect((await old.stored.game(first.id)).game.moves).toBe(2);
  });

  test("that was sent bare is played once when it comes again with a move", async () => {
    const old = await newGame();
    const key = "tab-1";
    const games = await Promise.all(
      [{}, { command: "E5" }, {}].map((fields) =>
        restart(old, { key, ...fields })
      ),
    );
    expect(new Set(games.map(({ id }) => id)).size).toBe(1);
    expect((await old.stored.game(games[0].id)).game.moves).toBe(1);
  });

  test("gives another player, or another level, another game for the same key", async () => {
    const { me, player } = await newGame();
    const ids = [
      await me.start({ key: "a-1" }),
      await me.start({ key: "a-1", level: "ten" }),
      await player().start({ key: "a-1" }),
    ];
    expect(new Set(ids).size).toBe(3);
  });

  test.each([
    ["a running game", {}, "E5"],
    ["an ended game", {}, "E5; end"],
    ["a paused game", {}, "E5; pause"],
    ["a round", ARCADE, "E5"],
  ])(
    "leaves the page of %s as a reload would show the new one",
    async (_, fields, moves) => {
      for (const command of ["", "E5"]) {
        const old = await newGame(fields);
        await old.move(moves);
        const tab = await old.page();
        const next = await restart(old, { ...fields, command });
        const page = await next.page();
        swapInto(tab, next.reply);
        // These are the script's to change.
        tab.find("#play").setAttribute("action", `${next.path}/moves`);
        tab.find("#board").replaceWith(page.find("#board").cloneNode(true));
        expect(visibleParts(tab)).toEqual(visibleParts(page));
      }
    },
  );

  test("with a move that cannot be read starts nothing", async () => {
    const { me, kv, id } = await begun();
    const before = await entriesOf(kv);
    for (const command of ["nonsense", "Z99"]) {
      const reply = await me.post("/games", { command, leaves: id }, HTMX);
      expect([reply.status, reply.said()])
        .toEqual([400, expect.stringContaining(command)]);
    }
    expect(await entriesOf(kv)).toEqual(before);
  });
});

describe("the game that was left", () => {
  test("can be returned to until the new one's first move, and is then abandoned", async () => {
    const old = await begun();
    const next = await restart(await restart(old));
    expect(attribute(next.reply, "#offer a", "href")).toBe(old.path);
    expect(await statusOf(old)).toBe("playing");
    old.clock.now += 5000;
    await next.move("f A1");
    const page = await old.page();
    expect([page.gameStatus(), page.said(), page.value("clock")])
      .toEqual(["lost", "You left this game for a new one.", 5000]);
    expect((await old.me.get(`${old.path}/replay?move=2`)).gameStatus()).toBe(
      "lost",
    );
  });

  test("goes on if it was returned to and played", async () => {
    const old = await begun();
    const next = await restart(old);
    await old.move("f " + (await old.cells()).mines[0]);
    await next.move("E5");
    expect(await statusOf(old)).toBe("playing");
  });

  test("counts once, even where the first move ends the new game too", async () => {
    const old = await begun();
    await restart(old, { command: "E5; end" });
    expect(figures(await old.me.get("/stats"), "[data-table=beginner]").Games)
      .toBe("2");
  });

  test("is left alone by a plain post, and by another player's", async () => {
    const old = await begun();
    await (await start(old.world, old.me)).move("E5");
    await (await start(old.world, old.player(), { leaves: old.id })).move("E5");
    expect(await statusOf(old)).toBe("playing");
  });

  test("is never what any key leads to", async () => {
    const old = await begun();
    expect(await anyKey(old)).toBe(old.path);
    await press(old.me, await old.page(), "#face");
    expect(await anyKey(old)).toMatch(/^Beginner/);
  });

  test("stays on the front page if it is paused, however many follow", async () => {
    const paused = await begun();
    await paused.move("pause");
    let game = paused;
    for (let i = 0; i < 12; i++) {
      game = await restart(game, { command: "E5" });
      await (await start(game.world, game.me)).move("E5");
    }
    const offered = async () =>
      (await paused.me.get("/")).find(`a[href='${paused.path}']`) !== null;
    expect([await statusOf(paused), await offered()]).toEqual(["paused", true]);
    await paused.move("resume");
    expect(await offered()).toBe(true);
    await paused.move("end");
    expect(await offered()).toBe(false);
    expect(await dump(paused.kv, ["paused"])).toEqual([]);
  });
});

describe("the level that is offered", () => {
  const faceOf = async (game) =>
    (await game.stored.game(
      idOf(await press(game.me, await game.page(), "#face")),
    ))
      .game.options;

  test("is the one last played, with its size and no-guess", async () => {
    const size = { level: "custom", width: 7, height: 6, mines: 5 };
    const game = await newGame({ ...size, no_guess: "on" });
    await start(game.world, game.me, ARCADE);
    const brought = await start(game.world, game.me, { board: BOARD });
    expect(await anyKey(game)).toBe("Custom · No-guess · 7 × 6, 5 mines");
    expect(await faceOf(brought)).toMatchObject({
      ...size,
      source: { deal: "no-guess" },
    });
  });

  test("is the one last saved, though a game is unfinished", async () => {
    const game = await begun();
    await game.me.post("/settings", { level: "expert" });
    expect(await anyKey(game)).toMatch(/^Expert/);
    expect((await game.me.get("/")).text).toContain(game.path);
    expect(await faceOf(game)).toMatchObject({ level: "expert" });
  });

  test("is not changed by saving something else", async () => {
    const game = await begun({ level: "ten" });
    await press(game.me, await game.me.get("/settings"), "Save", {
      theme: "dark",
    });
    expect(await anyKey(game)).toBe(game.path);
  });

  test("is switched by the tabs, which keep no-guess", async () => {
    const game = await newGame({ no_guess: "on" });
    const page = await press(game.me, await game.page(), "Expert");
    expect(text(page.find("h1"))).toBe("Expert · No-guess");
    expect(text(page.find("#levels [aria-current]"))).toBe("Expert");
  });
});

describe.each([["#end", "End"], ["#start", "Start"]])(
  "a plain form's %s",
  (button, word) => {
    test("asks before it throws a game away, and then does", async () => {
      const game = await begun(ARCADE);
      const asked = await press(game.me, await game.page(), button);
      expect([asked.said(), idOf(asked), asked.gameStatus()])
        .toEqual([
          expect.stringContaining(`Press ${word} again`),
          game.id,
          "playing",
        ]);
      const done = await press(game.me, asked, button);
      expect(done.gameStatus() === "lost" || idOf(done) !== game.id).toBe(true);
    });

    test("does not ask where nothing has been played", async () => {
      const game = await newGame(ARCADE);
      expect((await press(game.me, await game.page(), button)).said())
        .not.toContain("again");
    });
  },
);
