import { expect, test } from "vitest";
import { allCells, neighbours } from "../../../engine/board/grid.ts";
import { bbbvOf } from "../../../engine/board/layout.ts";
import { sample } from "../../../engine/random.ts";
import { figuresOf } from "../../../engine/replays/figures.ts";
import { gameAtStart } from "../../../engine/replays/recorded.ts";
import { play } from "../../../engine/rules/play.ts";
import { drawn, turn } from "../../support/games.ts";
import { seeded } from "../../support/random.ts";
import { finish } from "../../support/work.ts";

test("clicks are counted by their kind, and by whether they were effective", () => {
  const { game, played } = turn(
    drawn(["*....", "..*..", ".....", "....*"]),
    "A4 A4; f B1; u B1; f A1; u A1; f A1; chord A2 A2; hint; C2",
  );
  expect(finish(figuresOf(game, played))).toMatchObject({
    clicks: { left: 3, right: 5, chord: 2 },
    effectiveClicks: 3,
    solvedBbbv: 2,
    bbbv: 4,
    openings: 2,
    islands: 1,
  });
});

/** ZiNi as it is defined, played on a real game, with everything counted afresh. */
function slowZini(layout, isHuman) {
  const game = gameAtStart(layout);
  const { covers, field: { mined, numbers } } = game;
  const click = (verb, cell) => play(game, { verb, cell }, 0);
  const around = (cell) => neighbours(layout, cell);
  const isBlank = (cell) => !mined[cell] && numbers[cell] === 0;
  const isUnsolved = (cell) =>
    !mined[cell] && covers[cell] === "hidden" &&
    (isBlank(cell) || !around(cell).some(isBlank));
  const openingOf = (cell) => {
    const blanks = new Set([cell]);
    for (const each of blanks) {
      around(each).filter(isBlank).forEach((c) => blanks.add(c));
    }
    return Math.min(...blanks);
  };
  const unflagged = (cell) =>
    around(cell).filter((each) => mined[each] && covers[each] !== "flag");
  const premium = (cell) =>
    new Set(
      [cell, ...around(cell)].filter(isUnsolved)
        .map((each) => isBlank(each) ? openingOf(each) : each),
    ).size - unflagged(cell).length - (covers[cell] === "open" ? 1 : 2);
  const order = allCells(layout).filter((cell) => !mined[cell])
    .sort((a, b) => a % layout.width - b % layout.width);

  for (const cell of isHuman ? order.filter(isBlank) : []) {
    if (isUnsolved(cell)) click("open", cell);
  }
  while (!game.result) {
    const [best] = order.filter((cell) => !isHuman || covers[cell] === "open")
      .sort((a, b) => premium(b) - premium(a));
    if (best === undefined || premium(best) < 0) {
      click("open", order.find(isUnsolved));
      continue;
    }
    if (covers[best] !== "open") click("open", best);
    for (const mine of unflagged(best)) click("flag", mine);
    click("chord", best);
  }
  return game.clicks;
}

test("both ZiNis and the 3BV are as defined, on 150 seeded boards", () => {
  const random = seeded(16);
  for (let i = 0; i < 150; i++) {
    const size = { width: 2 + random(9), height: 2 + random(9) };
    const cells = allCells(size);
    const mines = sample(random, cells, 1 + random(cells.length >> 1));
    const layout = { ...size, mines, suits: [], detectors: [] };
    const { bbbv, openings } = bbbvOf(size, mines);
    expect(finish(figuresOf(gameAtStart(layout), []))).toMatchObject({
      bbbv,
      openings,
      zini: slowZini(layout, false),
      humanZini: slowZini(layout, true),
    });
  }
});
