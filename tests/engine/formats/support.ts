import { Buffer } from "node:buffer";
import { readBoard } from "../../../engine/formats/read.ts";
import { writeText } from "../../../engine/formats/text.ts";

/** Reads a string, as if pasted, or bytes. */
export function read(input, items = false) {
  return readBoard(Buffer.from(input), { items });
}

/** The board's rows with "/" between them, or else the problem. */
export function picture(input, items = false) {
  const { layout, problem } = read(input, items);
  return problem ?? writeText(layout).trim().replaceAll("\n", "/");
}

/** One byte a character. */
export function bytes(text) {
  return Buffer.from(text, "latin1");
}

export const RAWVF = [
  "RawVF_Version: Rev6",
  "Player: Ada",
  "Width: 4",
  "Height: 3",
  "Mines: 3",
  "Board:",
  "*000",
  "00*0",
  "000*",
  "Events:",
  "0.000 lc 2 1 (20 4)",
  "",
].join("\n");
