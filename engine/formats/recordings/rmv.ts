// Viennasweeper's recordings, versions 1 and 2.
import type { Size } from "../../board/grid.ts";
import type { ColumnAndRow } from "../reading.ts";
import { Cursor } from "./cursor.ts";
import {
  cellAtPixel,
  isOtherMode,
  layoutOrThrow,
  type MouseEvent,
  nameIn,
  NUMBERED_ACTIONS,
  type Recording,
  USUAL_CELL_PX,
} from "./recording.ts";

export const RMV_SIGNATURE = "*rmv";

const SECTIONS = [
  "result",
  "program",
  "player",
  "board",
  "preFlags",
  "properties",
  "extensions",
  "events",
  "checksum",
] as const;
type Sections = Record<typeof SECTIONS[number], Cursor>;

const SMALL_MOVE = 28;

/** Where the board lies among the mouse's pixels. */
type Surface = { size: Size; cellPx: number; left: number; top: number };

export function readRmv(bytes: Uint8Array): Recording {
  const file = new Cursor(bytes, "RMV");
  file.skip(RMV_SIGNATURE.length);
  const version = file.number(2);
  if (version !== 1 && version !== 2) throw file.fault("version");
  const isFirst = version === 1;
  // The program's number, and the file's size, which the sections' sizes give.
  file.skip(isFirst ? 4 : 6);
  const { player, board, preFlags, properties, events } = sectionsIn(
    file,
    isFirst ? "extensions" : "result",
  );

  board.skip(4);
  const size = { width: board.number(), height: board.number() };
  const layout = layoutOrThrow(size, placesIn(board));
  const [questionMarks, , mode, , saysUtf8, , cellPx] = properties.rest;
  if (!isFirst && !cellPx) throw file.fault("damaged");
  // Version 1 measures from the corner of the window.
  const surface = isFirst
    ? { size, cellPx: USUAL_CELL_PX, left: 12, top: 56 }
    : { size, cellPx, left: 0, top: 0 };
  return {
    format: "RMV",
    layout,
    name: player.number(2) > 0
      ? nameIn(player.take(player.number()), !isFirst || saysUtf8 > 0)
      : "",
    questionMarks: questionMarks > 0,
    hasOtherRules: isOtherMode(mode),
    events: eventsIn(preFlags, events, surface),
  };
}

/** All the lengths come first, and then all the sections. */
function sectionsIn(file: Cursor, absent: keyof Sections): Sections {
  const lengths = SECTIONS.map((name) =>
    name === absent ? 0 : file.number(name === "events" ? 4 : 2)
  );
  return Object.fromEntries(
    SECTIONS.map((name, i) => [name, file.section(lengths[i])]),
  ) as Sections;
}

function* placesIn(section: Cursor): Generator<ColumnAndRow> {
  for (let left = section.number(2); left > 0; left--) {
    yield [section.number(), section.number()];
  }
}

function* eventsIn(
  preFlags: Cursor,
  events: Cursor,
  { size, cellPx, left, top }: Surface,
): Generator<MouseEvent> {
  for (const place of preFlags.isAtEnd ? [] : placesIn(preFlags)) {
    yield {
      action: "pre-flag",
      timeMs: 0,
      cell: cellAtPixel(size, 1, ...place),
    };
  }
  // The press that began the game is not stored.
  yield { action: "left-down", timeMs: 0 };
  for (;;) {
    const type = events.number();
    if (type >= 15 && type <= 17) return events.skip(3);
    if (type > SMALL_MOVE || type === 8) throw events.fault("damaged");
    // A button's event states its own time and place, so small moves can go.
    if (type === 0 || type > 8) {
      events.skip(type === 0 ? 4 : 2);
      continue;
    }
    const timeMs = events.number(3);
    events.skip(1);
    const [x, y] = [events.signed() - left, events.signed() - top];
    const action = NUMBERED_ACTIONS[type];
    yield { action, timeMs, cell: cellAtPixel(size, cellPx, x, y) };
  }
}
