/** A line that is not blank, with its number in the file. */
export type Line = { readonly number: number; readonly text: string };

/** More than any board needs. With it, a hostile file costs one pass. */
const MAX_LINES = 500;

/** What spreadsheets put between cells. Two in a row mean an empty cell. */
export const DELIMITERS = "\t,;，；、";

const SPACES = " \v\f\u00a0\u2002\u2003\u2007\u2009\u202f\u3000";
const INVISIBLE = "\0\x1a\u200b\u200c\u200d\u200e\u200f\u2060\ufe0f\ufeff";
const QUOTES = "\"'`“”‘’＂";

const FILLERS = new Uint8Array(0x10000);
for (const character of DELIMITERS + SPACES + INVISIBLE + QUOTES) {
  FILLERS[character.charCodeAt(0)] = 1;
}

const LF = 10;
const CR = 13;

/** Whether a character stands between or around cells, and is none itself. */
export function isFiller(code: number): boolean {
  return FILLERS[code] === 1;
}

/** The first lines that hold more than fillers, and how many more follow. */
export function splitLines(text: string): { lines: Line[]; unread: number } {
  const lines: Line[] = [];
  let unread = 0;
  let number = 1;
  let start = 0;
  let isBlank = true;
  for (let at = 0; at <= text.length; at++) {
    const code = at < text.length ? text.charCodeAt(at) : LF;
    if (!isBreak(code)) {
      isBlank &&= isFiller(code);
      continue;
    }
    if (!isBlank && lines.length === MAX_LINES) unread++;
    else if (!isBlank) lines.push({ number, text: text.slice(start, at) });
    if (code === CR) at += restOfBreak(text, at);
    number++;
    start = at + 1;
    isBlank = true;
  }
  return { lines: lines.filter((line) => !isFence(line.text)), unread };
}

function isBreak(code: number): boolean {
  return code === LF || code === CR || code === 0x85 || code === 0x2028 ||
    code === 0x2029;
}

// Arbiter ends some lines with CR CR LF.
function restOfBreak(text: string, at: number): number {
  const next = text.charCodeAt(at + 1);
  if (next === LF) return 1;
  return next === CR && text.charCodeAt(at + 2) === LF ? 2 : 0;
}

// A fence may name a language, but "```xoo" is a row that touches its fence.
function isFence(text: string): boolean {
  return text.length < 40 &&
    /^(```+|~~~+) ?(?![xo]+$)[a-z]*$/.test(text.trim());
}
