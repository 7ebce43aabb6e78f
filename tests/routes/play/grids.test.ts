import { describe, expect, test } from "vitest";
import { cellName } from "../../../engine/board/grid.ts";
import { openCells, tangled } from "../../engine/solver/positions.ts";
import { testApp } from "../../support/app.ts";
import {
  attribute,
  CHINESE,
  englishIn,
  idOf,
  newGame,
  press,
  text,
} from "../support.ts";

async function ended(fields, headers) {
  const app = await testApp();
  const me = app.player(headers);
  const id = await me.start(fields);
  await me.move(id, "E5");
  app.clock.now += 30_000;
  const { safe } = await app.stored.cells(id);
  await me.move(id, safe.join(";"));
  return { ...app, me, id, page: await me.get(`/games/${id}`) };
}

test("a number counts the mines that touch it on its own grid", async () => {
  const me = (await testApp()).player();
  const rows = ["*...", "....", "....", "...."];
  const pictureOn = async (grid) => {
    const id = await me.start({ board: [`Grid: ${grid}`, ...rows] });
    await me.move(id, "C3");
    return (await me.get(`/games/${id}`)).picture();
  };
  expect(await pictureOn("square")).toEqual(["F100", "1100", "0000", "0000"]);
  expect(await pictureOn("hex")).toEqual(["F100", "1000", "0000", "0000"]);
  expect(await pictureOn("torus")).toEqual(["F101", "1101", "0000", "1101"]);
});

describe.each(["hex", "torus"])("%s", (grid) => {
  test("a new game first says how its cells touch", async () => {
    const page = await (await testApp()).player().submit("/games", { grid });
    expect(page.said()).toMatch(
      grid === "hex" ? /touches six/ : /wraps around/,
    );
  });

  test("a win has its own table, and the next game the same grid", async () => {
    const { me, page, id } = await ended({ grid, no_guess: "on" });
    await me.post(`/games/${id}/score`, { name: "Ada" });
    const rowsOf = async (table) =>
      (await me.get(`/leaderboard?table=${table}`)).all("[data-rank]").length;
    expect(await rowsOf(`beginner-no-guess-${grid}`)).toBe(1);
    expect(await rowsOf("beginner-no-guess")).toBe(0);
    for (const label of ["New game", "Expert"]) {
      expect(attribute(await press(me, page, label), "#game", "data-grid"))
        .toBe(grid);
    }
    expect((await me.submit("/games")).find("[data-grid]")).toBeNull();
  });

  test("its text file, retry and replay give the same board, and there is no MBF", async () => {
    const { me, id, page, stored } = await ended({ grid });
    const file = (await me.get(`/games/${id}/board.txt`)).text;
    expect(file).toMatch(new RegExp(`^Grid: ${grid}\\n[*.]{9}\\n`));
    const layoutOf = async (id) => (await stored.game(id)).game.field.layout;
    const saved = `\ufeff${file.toUpperCase().replaceAll("\n", "\r\n")}`;
    for (const fields of [{ board: file }, { board: saved }, { retry: id }]) {
      expect(await layoutOf(await me.start(fields))).toEqual(
        await layoutOf(id),
      );
    }
    const moves = (await stored.game(id)).game.moves;
    expect((await me.get(`/games/${id}/replay?move=${moves}`)).picture())
      .toEqual(page.picture());
    const mbf = await me.get(`/games/${id}/board.mbf`);
    expect([mbf.status, mbf.headers.get("Content-Disposition")]).toEqual([
      409,
      null,
    ]);
    expect(page.find("a[href$=mbf]")).toBeNull();
  });

  test.each([{ kind: "team" }, { kind: "race", start: "anytime" }, {
    game: true,
  }])(
    "a match is played on it: %o",
    async ({ game, ...fields }) => {
      const { me, id, stored, player } = await ended({ grid });
      const chosen = game ? { game: id } : { ...fields, grid };
      await me.post("/matches", { ...chosen, name: "Ada" });
      const link = attribute(
        await me.get("/matches"),
        "main a[href^='/matches/']:not([href$=computer]), main a[href^='/races/']",
        "href",
      );
      const bo = player();
      const joined = await bo.submit(`${link}/join`, { name: "Bo" });
      expect((await stored.game(idOf(joined))).game.options.grid).toBe(grid);
    },
  );

  test("the rematch of a challenge is on it too", async () => {
    const { me, id, clock, stored } = await ended({ grid });
    const { location } = await me.post("/matches", { game: id, name: "Ada" });
    await me.post(`${location}/close`);
    clock.now += 1000;
    const rematch = (await me.post(`${location}/rematch`)).location;
    const game = await me.submit(`${rematch}/join`, { name: "Ada" });
    expect((await stored.game(idOf(game))).game.options.grid).toBe(grid);
  });

  test("its pages are in Chinese too", async () => {
    const { me, page } = await ended({ grid, fair: "on" }, CHINESE);
    const table = await me.get(`/leaderboard?table=expert-fair-${grid}`);
    expect([page, table].flatMap(englishIn)).toEqual([]);
  });
});

test.each([
  [
    { grid: "torus", level: "custom", width: 3, height: 9, mines: 2 },
    "at least 4 cells",
  ],
  [{ board: "Grid: torus\n*..\n...\n..." }, "at least 4 cells"],
  [{ board: "Grid: triangle\n*.\n.." }, "Line 1: We don’t know that grid"],
  [{ board: "*.\n..", grid: "hex" }, "a grid of its own"],
  [{ grid: "hex", lesson: "number" }, "only for the classic game"],
  [{ grid: "hex", mode: "arcade", name: "Ada" }, "only for the classic game"],
  [
    { board: "Grid: hex\n*.\n..", mode: "arcade", name: "Ada" },
    "only for the classic game",
  ],
  [{ grid: "torus", puzzle: "next" }, "only for the classic game"],
  [{ fair: "on", puzzle: "next" }, "on a new board"],
  [{ deal: "fair", puzzle: "rush" }, "on a new board"],
  [{ fair: "on", no_guess: "on" }, "not both"],
  [{ fair: "on", board: "*.\n.." }, "on a new board"],
  [{ fair: "on", mode: "arcade", name: "Ada" }, "on a new board"],
])("what has no meaning is refused in words: %o", async (fields, words) => {
  const reply = await (await testApp()).player().post("/games", fields);
  expect(reply.status).toBe(400);
  expect(text(reply.find("main"))).toContain(words);
});

test("a duel on another grid is refused in words", async () => {
  const reply = await (await testApp()).player()
    .post("/matches", { kind: "duel", opponent: "easy", grid: "hex" });
  expect(reply.status).toBe(400);
  expect(text(reply.find("main"))).toContain("only for the classic game");
});

describe("fair guesses", () => {
  /** Two cells are left after the first, with one mine, unless that first cell wins. */
  async function crowded() {
    const app = await testApp();
    const me = app.player();
    const size = { level: "custom", width: 2, height: 2, mines: 1 };
    const id = await me.start({ ...size, deal: "fair" });
    await me.move(id, "A1");
    return { ...app, me, id };
  }

  test("forced guesses win, are counted, and the download has the final layout", async () => {
    const { me, id, stored } = await crowded();
    expect((await me.move(id, "hint")).said()).toContain("guess is protected");
    let reply;
    for (let n = 0; n < 2; n++) {
      const { mines: [mine] } = await stored.cells(id);
      reply = await me.move(id, mine);
    }
    expect(reply.gameStatus()).toBe("won");
    expect(reply.said()).toContain("2 guesses were forced");
    const page = await me.get(`/games/${id}`);
    expect(page.value("forced-guesses")).toBe(2);
    expect((await me.get(`/games/${id}/board.txt`)).text.split("\n", 2))
      .toEqual(
        page.picture().map((row) => row.replace(/1/g, ".").replace("F", "*")),
      );
  });

  test("a number that an undo has closed is stored, and the game goes on", async () => {
    const { me, id, stored } = await crowded();
    await me.move(id, "B1");
    await me.move(id, "undo");
    expect((await stored.game(id)).game.closedAgain).toEqual([1]);
    await me.move(id, "A2");
    expect((await stored.cells(id)).mines).toEqual(["B2"]);
  });

  test("a chord that loses says that it was not protected", async () => {
    const { me, id, stored } = await crowded();
    const safe = (await stored.cells(id)).safe.at(-1);
    expect((await me.move(id, `f ${safe}; c A1`)).said())
      .toContain("A chord trusts your flags, so it isn’t protected.");
  });

  test("a guess that is too complex to protect opens nothing at first, and the page says why", async () => {
    const position = tangled(40);
    const { id, stored, move, plain } = await newGame({ board: position.rows });
    const names = openCells(position).map((cell) => cellName(position, cell));
    while (names.length > 0) await move(names.splice(0, 200).join(" "));
    await stored.change(id, ({ options }) => ({
      options: { ...options, source: { kind: "dealt", deal: "fair" } },
    }));
    const [mine] = (await stored.cells(id)).mines;
    const warned = await plain({ cell: mine });
    expect([warned.state(mine), warned.said()]).toEqual([
      "hidden",
      expect.stringContaining("too complex for us to protect a guess"),
    ]);
    expect((await move(mine, { seen: warned.seen() })).gameStatus()).toBe(
      "lost",
    );
  });

  test("they have their own table, which the hall of fame's list offers", async () => {
    const { me, id } = await ended({ fair: "on" });
    await me.post(`/games/${id}/score`, { name: "Ada" });
    const page = await me.get("/leaderboard?table=beginner-fair");
    expect(page.all("[data-rank]")).toHaveLength(1);
    expect(
      text(
        page.find(
          '#more-tables [aria-label="Fair guesses"] [aria-current]',
        ),
      ),
    ).toBe("Beginner");
  });
});
