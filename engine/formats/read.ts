import { decode } from "./encoding.ts";
import { splitLines } from "./lines.ts";
import { readLink } from "./link.ts";
import { readMbf, resemblesMbf } from "./mbf.ts";
import type { BoardProblem } from "./problem.ts";
import { readRawvf } from "./rawvf.ts";
import type { Reading } from "./reading.ts";
import { isCutAvf, readBinaryGame } from "./recordings/binary.ts";
import { readRawvfGame } from "./recordings/rawvf-events.ts";
import { orProblem, type Recording } from "./recordings/recording.ts";
import { binaryKind, textKind } from "./signatures.ts";
import { readTatham } from "./tatham.ts";
import { readText } from "./text.ts";

export const MAX_BOARD_BYTES = 2 * 1024 * 1024;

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
    const recording = "text" in file && readRawvfGame(file.text);
    return recording ? { recording } : undefined;
  } catch (error) {
    return orProblem(error);
  }
}

/** Reads what is binary, and decodes what is text. */
function readBinaryOrText(
  bytes: Uint8Array,
): Reading | { recording: Recording } | { text: string } {
  if (bytes.length > MAX_BOARD_BYTES) {
    return { problem: { kind: "too-large" } };
  }

  // MBF has no signature, and its size can spell another's ("BM" is 66 by 77).
  // So a sound MBF comes first, and a damaged one after all that has a name.
  const mbf = readMbf(bytes);
  if ("layout" in mbf) return mbf;
  try {
    const recording = readBinaryGame(bytes);
    if (recording) return { recording };
  } catch (error) {
    return orProblem(error);
  }

  const text = decode(bytes);
  const problem = text === undefined ? binaryKind(bytes) : textKind(text);
  if (problem) return { problem };
  if (isCutAvf(bytes) && !resemblesMbf(bytes)) {
    return {
      problem: { kind: "bad-recording", format: "AVF", why: "cut-short" },
    };
  }
  if (text !== undefined) return { text };
  if (resemblesMbf(bytes)) return mbf;
  return { problem: { kind: "other-file", file: "binary" } };
}

/** Only a file that reads to its end is known to be what it seemed. */
function boardOf({ layout, events }: Recording): Reading {
  try {
    for (const _ of events);
    return { layout };
  } catch (error) {
    return orProblem(error);
  }
}
