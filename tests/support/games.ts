import { allCells, cellName } from "../../engine/board/grid.ts";
import { onBoard, parseCommands } from "../../engine/commands/parse.ts";
import { takeTurn } from "../../engine/commands/turn.ts";
import { readBoard } from "../../engine/formats/read.ts";
import { newGame } from "../../engine/rules/state.ts";
import { see } from "../../engine/rules/view.ts";
import { postBudget } from "../../engine/solver/budget.ts";
import {
  classicOptions,
  importedOptions,
} from "../../engine/variants/options.ts";
import { seeded } from "./random.ts";
import { finish } from "./work.ts";

/** A new game on a drawn board. */
export function drawn(rows, options = classicOptions("beginner")) {
  const bytes = new TextEncoder().encode(rows.join("\n"));
  const { layout } = readBoard(bytes, { items: true });
  return newGame(importedOptions(options, layout), 0, layout);
}

export function turn(game, text, now = 0, random = seeded(1)) {
  const commands = readCommands(text, game.options);
  if (!Array.isArray(commands)) throw new Error(`Misread: ${commands.word}`);
  return finish(
    takeTurn(game, commands, { now, random, budget: postBudget() }),
  );
}

export function played(rows, text, options) {
  return turn(drawn(rows, options), text).game;
}

const SIGNS = {
  hidden: ".",
  flag: "F",
  question: "?",
  mine: "*",
  exploded: "X",
  "wrong-flag": "W",
  detected: "D",
  found: "M",
};

/** Cell states, drawn as rows of one sign a cell. */
export function pictureOf(states, width) {
  const signs = states.map((state) => SIGNS[state] ?? state).join("");
  return signs.match(new RegExp(`.{${width}}`, "g"));
}

export function picture(game) {
  return pictureOf(see(game, 0).cells, game.options.width);
}

/** A layout's cells by name. `plain` ones are safe and hold no item. */
export function namesOf(layout) {
  const name = (cell) => cellName(layout, cell);
  const safe = allCells(layout).filter((cell) => !layout.mines.includes(cell));
  const items = [...layout.suits, ...layout.detectors];
  return {
    mines: layout.mines.map(name),
    suits: layout.suits.map(name),
    detectors: layout.detectors.map(name),
    safe: safe.map(name),
    plain: safe.filter((cell) => !items.includes(cell)).map(name),
  };
}

/** A command for a random player who mostly knows better, so games go on. */
export function someCommand(game, random) {
  const pick = (list) => list[random(list.length)];
  const name = (cell) => cellName(game.options, cell);
  const cells = allCells(game.options);
  const anywhere = name(pick(cells));
  if (game.status === "paused" && random(3) > 0) return "resume";
  const mines = game.field?.layout.mines ?? [];
  const safe = cells.filter((cell) =>
    game.covers[cell] !== "open" && !mines.includes(cell)
  );
  const wise = `open ${name(pick(safe) ?? 0)}`;
  const special = game.options.variant.name === "arcade"
    ? [`detect ${anywhere}`, `detect ${anywhere}`, wise]
    : [`chord ${anywhere}`, "hint", pick(["hint", "odds"])];
  return pick([
    ...[wise, wise, wise, `flag ${name(pick(mines) ?? 0)}`, ...special],
    `${pick(["open", "flag", "question", "unmark"])} ${anywhere}`,
    pick(["pause", "status", `around ${anywhere}`]),
  ]);
}

/** The commands that a text holds for a board, or why it holds none. */
export function readCommands(text, size) {
  const parsed = parseCommands(text);
  return "why" in parsed ? parsed : onBoard(size, parsed);
}
