import { GEOMETRY } from "../../../engine/board/adjacency.ts";
import type { BoardProblem } from "../../../engine/formats/problem.ts";
import type { Words } from "../../words/en.ts";

export function boardProblemWords(w: Words, problem: BoardProblem): string {
  const cause = causeWords(w, problem);
  const line = "line" in problem ? problem.line : undefined;
  return line === undefined ? cause : w.boards.line(line, cause);
}

function causeWords(w: Words, p: BoardProblem): string {
  const say = w.boards;
  switch (p.kind) {
    case "too-large":
      return say.tooLarge;
    case "no-board":
      return say.noBoard;
    case "not-text":
      return say.notText;
    case "not-utf-8":
      return say.notUtf8;
    case "bad-recording":
      return say.badRecording[p.why](p.format);
    case "mvf":
      return say.mvf;
    case "unwatchable":
      return say.unwatchable[p.why];
    case "seed":
      return say.seed;
    case "bad-character":
      return say.badCharacter(printable(p.character));
    case "item":
      return say.item(p.character);
    case "ragged":
      return say.ragged(p.found, p.expected);
    case "bad-size":
      return say.badSize(p.width, p.height);
    case "small-for-grid":
      return w.grids.tooSmall(GEOMETRY.torus.leastSide);
    case "unknown-grid":
      return w.grids.unknown;
    case "lacks":
      return say.lacks[p.what];
    case "cut-short":
      return say.cutShort(p.found, p.expected, say.units[p.unit]);
    case "disagrees":
      return say.disagrees(p.stated, p.found, say.units[p.what]);
    case "bad-field":
      return say.badField(p.field);
    case "misplaced":
      return say.at(say.misplaced[p.what], p.column, p.row);
    case "wrong-digit":
      return say.wrongDigit(p.column, p.digit, p.mines);
    case "extra-text":
      return say.extraText;
  }
}

/** A character that cannot be seen is named by its code point. */
function printable(character: string): string {
  if (/^[\p{L}\p{N}\p{P}\p{S}]/u.test(character)) return `“${character}”`;
  const code = character.codePointAt(0) ?? 0;
  return `U+${code.toString(16).toUpperCase().padStart(4, "0")}`;
}
