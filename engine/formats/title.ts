import type { Size } from "../board/grid.ts";
import type { BoardProblem } from "./problem.ts";
import { CELLS, fieldsOf, hasDigits, type TextRow, usualWidth } from "./row.ts";

/** "9x9", "30 × 16 / 99", "9 9 10": a size, and perhaps the mines. */
const SIZE_LINE =
  /^([1-9]\d{0,2}) ?[x×*, ] ?([1-9]\d{0,2})(?: ?[x×*,/: ] ?([1-9]\d{0,3}))?$/i;
const SIZE_IN_WORDS = /(?<!\d)(\d{1,3}) ?[x×] ?(\d{1,3})(?!\d)/i;
/** So many cells together make a row, when no sound row gives the width. */
const LIKELY_ROW = 5;
const RULE = /^([-_*])\1{2,}$/;

/**
 * How many lines at the top are a title. In doubt a line is a row, because a
 * title taken for a row is refused, and a row taken for a title is lost.
 */
export function titleLength(lines: readonly TextRow[]): number {
  const rows = lines.filter((line) => !line.unknownSymbol);
  const width = usualWidth(rows);
  const usual = new Set("*.");
  for (const row of rows) {
    if (row.width !== width) continue;
    for (const symbol of row.symbols) usual.add(symbol);
  }
  const isWords = (line: TextRow): boolean =>
    line.unknownSymbol !== undefined && !isMistyped(line, width, usual);

  let length = bannerLength(lines, isWords);
  // One heading of cell characters is plausible. Several are a damaged board.
  let hasHeading = false;
  for (; length < lines.length; length++) {
    const line = lines[length];
    if (isWords(line)) continue;
    if (line.unknownSymbol || hasHeading) break;
    const below = rows.filter((row) => row.number > line.number);
    hasHeading = isHeading(line, below, length > 0);
    if (!hasHeading) break;
  }
  return length;
}

/** Words between two like rules. */
function bannerLength(
  lines: readonly TextRow[],
  isWords: (line: TextRow) => boolean,
): number {
  if (!RULE.test(lines[0]?.symbols ?? "")) return 0;
  const end = lines.findIndex((line, at) => at > 0 && !isWords(line));
  return end > 1 && lines[end].symbols === lines[0].symbols ? end + 1 : 0;
}

/** A size, a number, a date or an underline, all spelled like cells. */
function isHeading(
  line: TextRow,
  below: readonly TextRow[],
  hasTitle: boolean,
): boolean {
  if (below.length === 0) return false;
  const isOdd = line.width !== usualWidth(below);
  const size = statedNumbers(line);
  if (size) {
    const [a, b] = size;
    const fits = a * b === usualWidth(below) * below.length;
    // Among other digits, "2x3" is as likely a row.
    return hasDigits(below) ? fits && isOdd : a > 1 && b > 1 && (fits || isOdd);
  }
  if (!isOdd) return false;
  if (hasTitle && isUnderline(line, below)) return true;
  return /^[1-8]([\d._-]*\d)?$/.test(line.symbols) && !hasDigits(below);
}

/** A rule of dashes, above rows that spell their safe cells another way. */
export function isUnderline(line: TextRow, below: readonly TextRow[]): boolean {
  return /^([-_])\1{2,}$/.test(line.symbols) &&
    !below.some((row) => row.symbols.includes(line.symbols[0]));
}

/** Whether a line with an unknown symbol in it was meant as a row of this width. */
export function isMistyped(
  line: TextRow,
  width: number,
  usual: ReadonlySet<string>,
): boolean {
  const symbols = [...line.symbols];
  let cells = 0;
  let run = 0;
  for (const symbol of symbols) {
    run = usual.has(symbol) ? run + 1 : 0;
    if (run > 0) cells++;
    // A whole row, with a label or a remark beside it.
    if (run === (width > 1 ? width : LIKELY_ROW)) return true;
  }
  if (hasWordForCell(line, width, usual)) return true;
  const unknownSymbols = symbols.filter((symbol) => !CELLS.includes(symbol));
  if (unknownSymbols.length === 1 && symbols.length === width) return true;
  const isMostlyCells = 2 * cells >= symbols.length;
  if (hasWord(line)) {
    return isMostlyCells && Math.abs(symbols.length - width) <= 1;
  }
  if (/^=+$/.test(line.symbols) || statedNumbers(line)) return false;
  return isMostlyCells || symbols.length === width;
}

/** "*,NaN,.,." or "*.mine.": all of a row but one place or a few. */
function hasWordForCell(
  line: TextRow,
  width: number,
  usual: ReadonlySet<string>,
): boolean {
  if (Math.abs(line.width - width) > 40) return false;
  const fields = fieldsOf(line);
  if (fields.length === 1) {
    const rest = [...line.symbols.replace(/\p{L}{2,}/u, "")];
    return rest.length === width - 1 && rest.every((cell) => usual.has(cell));
  }
  const cells = fields.filter((field) => usual.has(field.toLowerCase()));
  return Math.abs(fields.length - width) <= 1 && 2 * cells.length >= width;
}

// Two letters that are no cells: one alone is a slip, however often repeated.
function hasWord({ text }: TextRow): boolean {
  const start = text.slice(0, 200);
  return /\p{Ideographic}/u.test(start) ||
    (start.match(/\p{L}{3,}/gu) ?? []).some((word) =>
      new Set([...word].filter((letter) => !CELLS.includes(letter))).size > 1
    );
}

function statedNumbers({ text }: TextRow): number[] | undefined {
  const found = text.length < 40 ? SIZE_LINE.exec(text.trim()) : null;
  return found?.slice(1).filter(Boolean).map(Number);
}

/** A size in the title is the only way to know that whole rows are missing. */
export function titleProblem(
  title: TextRow,
  { width, height }: Size,
  mines: number,
): BoardProblem | undefined {
  const numbers = statedNumbers(title);
  const [a, b, statedMines = mines] = numbers ??
    SIZE_IN_WORDS.exec(title.text.slice(0, 200))?.slice(1).map(Number) ?? [];
  const header = { kind: "disagrees", line: title.number } as const;
  // People write the sides in either order.
  if (a !== width && b !== width) {
    return numbers && { ...header, what: "columns", stated: a, found: width };
  }
  const stated = a === width ? b : a;
  if (stated !== height) {
    return { ...header, what: "rows", stated, found: height };
  }
  if (statedMines === mines) return undefined;
  return { ...header, what: "mines", stated: statedMines, found: mines };
}
