import { cellCount } from "../grid.ts";
import type { Layout } from "../layout.ts";

export function writeText(layout: Layout): string {
  const cells = new Array<string>(cellCount(layout)).fill(".");
  for (const cell of layout.mines) cells[cell] = "*";
  for (const cell of layout.suits) cells[cell] = "S";
  for (const cell of layout.detectors) cells[cell] = "D";
  let text = "";
  for (let first = 0; first < cells.length; first += layout.width) {
    text += cells.slice(first, first + layout.width).join("") + "\n";
  }
  return text;
}
