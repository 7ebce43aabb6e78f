// A history as a file for spreadsheets. Its words are names for programs, and
// so the same in every language.
import { type PastGame, winFromStart } from "../../engine/records/history.ts";
import { efficiencyOf, rateOf } from "../../engine/records/ranking.ts";
import { pastGamePath } from "./past-result.tsx";

const COLUMNS =
  "date,name,table,mode,origin,width,height,mines,result,seconds,score,3bv,3bv_per_second,clicks,efficiency,link";

/** Without the byte order mark, Excel reads the names in a code page. */
export const CSV_HEAD = `\uFEFF${COLUMNS}\r\n`;

/** A spreadsheet would take these for a formula, a number, a date or a truth value. */
const NOT_TEXT =
  /^[\s\p{Cf}]*[^\p{L}\p{So}\s\p{Cf}]|^(true|false)$|^(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*[ -]?\d/iu;

function text(name = ""): string {
  const shown = NOT_TEXT.test(name.normalize("NFKC")) ? `'${name}` : name;
  // Some programs also split a line at a semicolon, whatever the quotes.
  return `"${shown.replaceAll('"', '""').replace(/;(?=\s*[=+\-@])/g, ";'")}"`;
}

/** `name` is used for games that were started without a name. */
export function csvLine(game: PastGame, origin: string, name?: string): string {
  const { options, played } = game;
  const { variant, width, height, mines } = options;
  const win = winFromStart(options, played);
  return [
    new Date(game.date).toISOString(),
    text(options.name ?? name),
    game.table,
    ...[variant.name, options.source.kind, width, height, mines],
    game.result,
    played && (played.elapsedMs / 1000).toFixed(3),
    variant.scored ? played?.score : "",
    played?.round ? "" : played?.bbbv,
    win?.elapsedMs ? rateOf(win).toFixed(3) : "",
    played?.clicks,
    win && efficiencyOf(win).toFixed(3),
    origin + pastGamePath(game),
  ].join(",") + "\r\n";
}
