import { expect, test } from "vitest";
import { abandonGame } from "../../../engine/rules/clock.ts";
import { newGame } from "../../../engine/rules/state.ts";
import {
  transitionsBetween,
  transitionsOfNewGame,
} from "../../../engine/rules/transitions.ts";
import { classicOptions } from "../../../engine/variants/options.ts";
import { drawn, namesOf, played, turn } from "../../support/games.ts";

const BOARD = ["*...", "....", "...*"];
const kinds = (transitions) => transitions.map(({ kind }) => kind);
const ranked = () => newGame(classicOptions("expert"), 0);

function transitionsBy(before, text) {
  const { game, played } = turn(before, text);
  return transitionsBetween(before, game, played);
}

test("a new game is started, and begun too if it comes with its first move", () => {
  expect(kinds(transitionsOfNewGame(drawn(BOARD)))).toEqual(["started"]);
  expect(kinds(transitionsOfNewGame(played(BOARD, "B1"))))
    .toEqual(["started", "begun"]);
});

test("a game is begun once, and later moves are only moves", () => {
  expect(kinds(transitionsBy(drawn(BOARD), "B1"))).toEqual(["begun", "moved"]);
  const before = played(BOARD, "B1");
  expect(transitionsBy(before, "flag A1")).toMatchObject([
    { kind: "moved", before, moves: [{ move: { verb: "flag", cell: 0 } }] },
  ]);
});

test("a flag before the mines are dealt does not begin a game", () => {
  expect(kinds(transitionsBy(ranked(), "flag A1"))).toEqual(["moved"]);
});

test("a refused move is no transition", () => {
  expect(transitionsBy(played(BOARD, "A1"), "B1")).toEqual([]);
});

test("one turn can begin and end a game", () => {
  expect(kinds(transitionsBy(drawn(BOARD), "A1")))
    .toEqual(["begun", "moved", "ended"]);
});

test("a game can end without a move", () => {
  const before = played(BOARD, "B1");
  expect(transitionsBetween(before, abandonGame(before, 1), []))
    .toEqual([{ kind: "ended" }]);
});

test("a pause makes a ranked game practice once, and names the table that it left", () => {
  const { game } = turn(ranked(), "E5");
  expect(transitionsBy(game, "pause").slice(1))
    .toEqual([{ kind: "became-practice", table: "expert" }]);
  expect(kinds(transitionsBy(turn(game, "pause").game, "resume; pause")))
    .toEqual(["moved"]);
});

test("a ranked game that is lost ends, and does not become practice", () => {
  const { game } = turn(ranked(), "E5");
  const [mine] = namesOf(game.field.layout).mines;
  expect(kinds(transitionsBy(game, mine))).toEqual(["moved", "ended"]);
});

test("an undo of a loss revives the game", () => {
  expect(kinds(transitionsBy(played(BOARD, "B1; A1"), "undo")))
    .toEqual(["moved", "revived"]);
});

test("an undo and a new ending in one post are both noticed", () => {
  expect(kinds(transitionsBy(played(BOARD, "B1; A1"), "undo; end")))
    .toEqual(["moved", "revived", "ended"]);
});
