import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { splitLines } from "./lines.ts";
import { readLink } from "./link.ts";
import { readMbf, resemblesMbf } from "./mbf.ts";
import type { BoardProblem } from "./problem.ts";
import { readRawvf } from "./rawvf.ts";
import type { Reading } from "./reading.ts";
import { isCutAvf, readBinaryGame } from "./recordings/binary.ts";
import { readRawvfGame } from "./recordings/rawvf-events.ts";
import { problemFrom, type Recording } from "./recordings/recording.ts";
import { readTatham } from "./tatham.ts";
import { readText } from "./text.ts";

export const MAX_BOARD_BYTES = 2 * 1024 * 1024;

/** How a file starts that is not plain text: with a control character, or as PDF, RTF, HTML or XML. */
const NOT_PLAIN_TEXT =
  /[^\P{Cc}\s]|^\s*(%PDF-|\{\\rtf|<(!doctype|html|svg|\?xml))/iu;

/** Reads any format, told from the content. `items` allows `S` and `D`. */
export function readBoard(
  bytes: Uint8Array,
  options: { items: boolean },
): Reading {
  const file = readBinaryOrText(bytes);
  if ("recording" in file) return boardOf(file.recording);
  if (!("text" in file)) return file;
  const { lines, unread } = splitLines(file.text);
  return readRawvf(lines) ?? readLink(lines) ?? readTatham(lines) ??
    readText(lines, unread, options.items);
}

type RecordingReading = { recording: Recording } | { problem: BoardProblem };

/** Reads a file for its game, in any of the formats that hold one. */
export function readRecording(bytes: Uint8Array): RecordingReading {
  const read = recordingIn(bytes);
  if (read) return read;
  const isBoard = "layout" in readBoard(bytes, { items: true });
  const why = isBoard ? "only-board" : "no-recording";
  return { problem: { kind: "unwatchable", why } };
}

/** The same, but nothing if the file is in none of those formats. */
export function recordingIn(bytes: Uint8Array): RecordingReading | undefined {
  const file = readBinaryOrText(bytes);
  if ("recording" in file || "problem" in file) return file;
  try {
    const recording = "text" in file && readRawvfGame(file.text, bytes);
    return recording ? { recording } : undefined;
  } catch (error) {
    return problemFrom(error);
  }
}

/** Reads what is binary, and decodes what is text. */
function readBinaryOrText(
  bytes: Uint8Array,
): Reading | { recording: Recording } | { text: string } {
  if (bytes.length > MAX_BOARD_BYTES) {
    return { problem: { kind: "too-large" } };
  }

  // MBF has no signature, so its first bytes can look like any other format's.
  // A valid MBF is therefore tried first, and a damaged one last.
  const mbf = readMbf(bytes);
  if ("layout" in mbf) return mbf;
  try {
    const recording = readBinaryGame(bytes);
    if (recording) return { recording };
  } catch (error) {
    return problemFrom(error);
  }

  if (isCutAvf(bytes) && !resemblesMbf(bytes)) {
    return {
      problem: { kind: "bad-recording", format: "AVF", why: "cut-short" },
    };
  }
  // UTF-8, unless a byte-order mark says UTF-16.
  const text = legacyHookDecode(bytes, "utf-8");
  if (!NOT_PLAIN_TEXT.test(text.slice(0, 12))) return { text };
  return resemblesMbf(bytes) ? mbf : { problem: { kind: "not-text" } };
}

/** Only a file that reads to its end is known to be what it seemed. */
function boardOf({ layout, events }: Recording): Reading {
  try {
    for (const _ of events);
    return { layout };
  } catch (error) {
    return problemFrom(error);
  }
}
