// What a team's game leaves behind.
import { describe, expect, test } from "vitest";
import {
  attribute,
  clear,
  entriesOf,
  gamesOn,
  handle,
  idOf,
  press,
  text,
} from "../support.ts";
import { openedBy, teamUnderWay } from "./teams.ts";

describe("after the end", () => {
  async function cleared() {
    const team = await teamUnderWay(["Bo"]);
    team.clock.now += 4000;
    await clear(team.games[1]);
    return team;
  }

  test("the panel shows what each did, and it is in each history and no table", async () => {
    const { games, id } = await cleared();
    for (const game of games) {
      const page = await game.page();
      expect(text(page.find("#cause"))).toBe(
        "The team cleared the board in 4.000 seconds.",
      );
      const opened = page.all("#team-results tbody td:first-of-type").map(text)
        .map(Number);
      expect(opened).toEqual(openedBy(page));
      expect(opened[0] + opened[1]).toBe(216);
      expect(gamesOn(await game.me.get("/history"))).toEqual([id]);
      expect((await game.enter("Ada")).status).toBe(409);
    }
    expect(
      gamesOn(
        await games[0].me.get("/leaderboard?table=intermediate-no-guess"),
      ),
    ).toEqual([]);
  });

  test("the replay says whose move each was, to anyone", async () => {
    const { id, player } = await cleared();
    const step = async (move) =>
      (await player().get(`/games/${id}/replay?move=${move}`)).said();
    expect(await step(2)).toMatch(/ Bo: Joined the team\.$/);
    expect(await step(3)).toMatch(/ Ada: H8: blank\./);
    expect(await step(4)).toMatch(/ Bo: [A-P]\d+: /);
  });

  test("its board can be played on alone, as a classic game", async () => {
    const { games: [ada], id } = await cleared();
    const page = await ada.me.submit("/games", { retry: id, move: 3 });
    expect(attribute(page, "#game", "data-mode")).toBe("classic");
    expect(page.state("H8")).toBe("0");
  });

  test("another board brings everyone along, once", async () => {
    const { games: [ada, bo], path, id, world } = await cleared();
    const next = idOf(await press(ada.me, await ada.page(), "Another board"));
    expect(next).not.toBe(id);
    expect((await bo.poll((await bo.page()).seen())).location).toBe(path);
    expect((await bo.me.get(path)).location).toBe(`/games/${next}`);
    expect(openedBy(await handle(world, bo.me, next).page())).toEqual([0, 0]);
    expect(text((await bo.me.get(`/games/${next}`)).find("#race-news")))
      .toBe("Same team, new board.");
    expect((await bo.me.get(path)).status).toBe(200);
    expect(idOf(await press(bo.me, await bo.page(), "Another board"))).toBe(
      next,
    );
  });

  test("the list of matches says what is new", async () => {
    const { games: [ada, bo], safe } = await teamUnderWay(["Bo"]);
    await bo.move(safe[0]);
    const opened = openedBy(await bo.page())[1];
    expect(text((await ada.me.get("/matches")).find(".own-matches small")))
      .toMatch(`cleared, 3 lives left. The others have opened ${opened} cell`);
  });
});

describe("what is stored", () => {
  test("erasure takes a name and a seat, the game goes on, and the last erasure leaves nothing", async () => {
    const { games: [ada, bo], kv, mine, beside } = await teamUnderWay(["Bo"]);
    await ada.move(`flag ${mine}`);
    await ada.me.post("/erase", { confirm: "on" });
    const page = await bo.plain({ cell: beside });
    expect(page.text).not.toContain("Ada");
    expect(attribute(page, `#${mine}`, "aria-label")).toMatch(
      /placed by A player$/,
    );
    await clear(bo);
    await bo.me.post("/erase", { confirm: "on" });
    expect(await entriesOf(kv)).toEqual([]);
  });

  test("a browser that joins another player brings its seat and its history along", async () => {
    const { games: [ada], id, player } = await teamUnderWay(["Bo"]);
    await clear(ada);
    const home = player();
    await home.start();
    const code = attribute(
      await home.submit("/devices/pairing"),
      "#code",
      "data-value",
    );
    await ada.me.post("/devices", { code, confirm: "on" });
    expect(gamesOn(await home.get("/history"))).toEqual([id]);
    expect((await home.get(`/games/${id}`)).find("#seats .own bdi").textContent)
      .toBe("Ada");
  });
});
