import { type Cell, columnNamed, type Size } from "../board/grid.ts";
import {
  CELL_VERBS,
  type CellMove,
  GAME_VERBS,
  MAX_MOVES_A_POST,
  type Move,
  REWARDS,
} from "../rules/move.ts";
import type { Click, Command } from "./command.ts";
import type { Question } from "./questions.ts";

/** Why some text is no command. `word` is the part that could not be read. */
export type Misreading = {
  readonly why:
    | "empty"
    | "too-many"
    | "unknown-word"
    | "needs-cell"
    | "needs-row"
    | "needs-column"
    | "takes-nothing"
    | "off-board";
  readonly word: string;
};

/** A cell, a row or a column as it was written. It may lie off the board. */
type Place = { word: string; column: number; row: number };

type Aimed =
  | Pick<CellMove, "verb">
  | Omit<Click, "cell">
  | { ask: typeof CELL_QUESTIONS[number] }
  | { ask: "row" }
  | { ask: "column" };

/** A parsed command, whose cell has not been checked against a board yet. */
export type Parsed =
  | Exclude<Command, { cell: Cell } | { line: number }>
  | Aimed & { at: Place };

const CELL_QUESTIONS = ["around", "next", "previous"] as const;
const BARE_COMMANDS = new Map<string, Parsed>([
  ...[...GAME_VERBS, ...REWARDS].map((verb) => [verb, { verb }] as const),
  ["status", { ask: "status" }],
  ["help", { ask: "help" }],
]);

export type CommandName = Move["verb"] | Question["ask"];

/** Further words for the commands, beside their own names. */
export type Vocabulary = ReadonlyMap<string, CommandName>;

/** The 第 of 第 4 行, "the 4th row". */
const ORDINAL = /第(?=\s*[a-z\d])/gi;

/** Reads all of the commands in a text, or none. */
export function parseCommands(
  text: string,
  vocabulary?: Vocabulary,
): Parsed[] | Misreading {
  const commands: Parsed[] = [];
  // NFKC turns full-width letters, digits and punctuation into plain ones.
  for (const part of text.normalize("NFKC").split(/[;\n]/)) {
    // Chinese is written without spaces, so a change of script ends a word too.
    const words = part.replace(ORDINAL, "")
      .match(/\p{sc=Han}+|[^\s,、。\p{sc=Han}]+/gu);
    if (!words) continue;
    const read = parseCommand(commandFirst(words, vocabulary), vocabulary);
    if ("why" in read) return read;
    commands.push(...read);
    if (commands.length > MAX_MOVES_A_POST) {
      return { why: "too-many", word: "" };
    }
  }
  return commands.length > 0 ? commands : { why: "empty", word: "" };
}

/** In Chinese the command may come last, as in C 列, "column C". */
function commandFirst(words: string[], vocabulary?: Vocabulary): string[] {
  const last = words[words.length - 1];
  return vocabulary?.has(last) && !vocabulary.has(words[0])
    ? [last, ...words.slice(0, -1)]
    : words;
}

export function parseClick(
  word: string,
  click: Omit<Click, "cell">,
): Parsed[] | Misreading {
  return aimEach(click, [word.normalize("NFKC")], parseCell);
}

function parseCommand(
  words: string[],
  vocabulary?: Vocabulary,
): Parsed[] | Misreading {
  const [word, ...rest] = words;
  const name = vocabulary?.get(word.toLowerCase()) ?? word.toLowerCase();
  if (name === "odds" && rest.length === 1) {
    const setting = rest[0].toLowerCase();
    if (setting === "on") return [{ verb: "odds" }];
    if (setting === "off") return [{ verb: "odds off" }];
  }
  const verb = CELL_VERBS.find((each) => each === name || each[0] === name);
  const ask = CELL_QUESTIONS.find((each) => each === name);
  const aimed = verb ? { verb } : ask && { ask };
  if (aimed) {
    if (rest.length === 0) return { why: "needs-cell", word };
    return aimEach(aimed, rest, parseCell);
  }
  if (name === "row" || name === "column") {
    const misread = { why: `needs-${name}`, word } as const;
    if (rest.length === 0) return misread;
    return aimEach({ ask: name }, rest, (line) => LINES[name](line) ?? misread);
  }
  const bare = BARE_COMMANDS.get(name);
  if (bare) return rest.length > 0 ? { why: "takes-nothing", word } : [bare];
  return aimEach({ verb: "open" }, words, parseCell);
}

function aimEach(
  command: Aimed,
  words: string[],
  parse: (word: string) => Place | Misreading,
): Parsed[] | Misreading {
  const commands: Parsed[] = [];
  for (const word of words) {
    const at = parse(word);
    if ("why" in at) return at;
    commands.push({ ...command, at });
  }
  return commands;
}

function parseCell(word: string): Place | Misreading {
  const [, letters, digits] = word.match(/^([a-z]{1,2})(\d{1,4})$/i) ?? [];
  if (!letters) return { why: "unknown-word", word };
  const column = columnNamed(letters.toUpperCase());
  return { word, column, row: Number(digits) - 1 };
}

const LINES = {
  row: (word: string): Place | undefined =>
    /^\d+$/.test(word) ? { word, column: 0, row: Number(word) - 1 } : undefined,
  column: (word: string): Place | undefined =>
    /^[a-z]{1,2}$/i.test(word)
      ? { word, column: columnNamed(word.toUpperCase()), row: 0 }
      : undefined,
};

function cellAt(size: Size, { column, row }: Place): Cell | undefined {
  const isOnBoard = column < size.width && row >= 0 && row < size.height;
  return isOnBoard ? row * size.width + column : undefined;
}

export function cellNamed(size: Size, word: string): Cell | undefined {
  const place = parseCell(word);
  return "why" in place ? undefined : cellAt(size, place);
}

/** Turns each command's place into a cell or a line. One that is off the board fails them all. */
export function onBoard(
  size: Size,
  parsed: readonly Parsed[],
): Command[] | Misreading {
  const commands: Command[] = [];
  for (const each of parsed) {
    if (!("at" in each)) {
      commands.push(each);
      continue;
    }
    const { at, ...aimed } = each;
    const cell = cellAt(size, at);
    if (cell === undefined) return { why: "off-board", word: at.word };
    commands.push(
      "ask" in aimed && (aimed.ask === "row" || aimed.ask === "column")
        ? { ask: aimed.ask, line: at[aimed.ask] }
        : { ...aimed, cell },
    );
  }
  return commands;
}
