// The game in a RAWVF file. Its board is read by ../rawvf.ts.
import { Buffer } from "node:buffer";
import type { Layout } from "../../board/layout.ts";
import { splitLines } from "../lines.ts";
import { headerOf, readRawvf } from "../rawvf.ts";
import {
  cellAtPixel,
  type MouseAction,
  type MouseEvent,
  nameIn,
  type Recording,
  tidyName,
  Unreadable,
  USUAL_CELL_PX,
} from "./recording.ts";

const ACTIONS: Record<string, MouseAction> = {
  lc: "left-down",
  lr: "left-up",
  rc: "right-down",
  rr: "right-up",
  mc: "middle-down",
  mr: "middle-up",
  sc: "shift-left-down",
  mt: "switch-question-marks",
};

/** Seconds, a button's type, perhaps a column and a row, and the pixels. */
const EVENT =
  /^[ \t]{0,9}(-?\d{1,9}(?:[.,]\d{1,20})?)[ \t]{1,9}([lrm][cr]|sc|mt)\b(?:[-\d \t]{0,30}\( ?(-?\d{1,9})[ \t]{1,9}(-?\d{1,9}) ?\))?/gim;

/** A last line that stops before its pixels are closed. */
const CUT_LINE =
  /[\r\n] *(-|-?\d+[.,]?\d*( +([lrms]|([lrm][cr]|sc|mv)\b[^)\r\n]*)?)?)$/i;

/** Ample for the fields and the largest board. */
const HEAD_CHARACTERS = 100_000;

/** The settings of the format's cheat mode. */
const OTHER_RULES = [
  "autoflag",
  "lawnmower",
  "elmartechnique",
  "nonomouse",
  "superclick",
  "superflag",
];

/** Nothing if the text is no RAWVF. */
export function readRawvfGame(
  text: string,
  bytes: Uint8Array,
): Recording | undefined {
  const { lines } = splitLines(text.slice(0, HEAD_CHARACTERS));
  const reading = readRawvf(lines);
  if (!reading) return undefined;
  if ("problem" in reading) throw new Unreadable(reading.problem);
  const header = headerOf(lines);
  const field = (name: string): string => header.get(name)?.value ?? "";
  const isOn = (name: string): boolean => /^on$/i.test(field(name));
  const cellPx = Number(field("squaresize")) || USUAL_CELL_PX;
  return {
    format: "RAWVF",
    layout: reading.layout,
    name: playerName(field("player"), bytes),
    questionMarks: isOn("marks") || isOn("questionmarks"),
    hasOtherRules: OTHER_RULES.some(isOn) || Number(field("lives")) > 1,
    events: eventsIn(text, reading.layout, cellPx),
  };
}

/** Converters copy a name's bytes as they are, so it may be the one part that is not UTF-8. */
function playerName(decoded: string, bytes: Uint8Array): string {
  if (!decoded.includes("\ufffd")) return tidyName(decoded);
  const head = Buffer.from(bytes.subarray(0, HEAD_CHARACTERS)).toString(
    "latin1",
  );
  const [, name = ""] = head.match(/^[ \t]*player[ \t]*:(.*)/im) ?? [];
  return nameIn(Buffer.from(name, "latin1"));
}

function* eventsIn(
  text: string,
  layout: Layout,
  cellPx: number,
): Generator<MouseEvent> {
  const fault = (why: "cut-short" | "damaged"): Unreadable =>
    new Unreadable({ kind: "bad-recording", format: "RAWVF", why });
  if (CUT_LINE.test(text.slice(-100))) throw fault("cut-short");
  for (const [, seconds, type, x, y] of text.matchAll(EVENT)) {
    const action = ACTIONS[type.toLowerCase()];
    if (!x && action !== "switch-question-marks") throw fault("damaged");
    const timeMs = Math.round(Number(seconds.replace(",", ".")) * 1000);
    const cell = cellAtPixel(layout, cellPx, Number(x), Number(y));
    yield { action, timeMs, cell };
  }
}
