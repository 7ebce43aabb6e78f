import type { BoardProblem, OtherFile, ReplayFormat } from "./problem.ts";

/** How files start, one character a byte. The first that fits wins. */
const SIGNATURES: readonly (readonly [OtherFile, readonly string[]])[] = [
  ["pdf", ["%PDF-"]],
  ["picture", ["\x89PNG", "\xff\xd8\xff", "GIF8", "II*\0", "MM\0*"]],
  ["document", ["\xd0\xcf\x11\xe0", "{\\rtf"]],
  ["archive", [
    "PK\x03\x04",
    "PK\x05\x06",
    "Rar!\x1a",
    "7z\xbc\xaf",
    "\x1f\x8b",
    "BZh",
    "\xfd7zXZ",
    "\x28\xb5\x2f\xfd",
  ]],
];

/** Names a file that is not text, where it can. */
export function binaryKind(bytes: Uint8Array): BoardProblem | undefined {
  // Far enough to pass the mines that an AVF lists before its timestamp.
  const head = String.fromCharCode(...bytes.subarray(0, 24_000));
  const file = otherFile(head);
  if (file) return { kind: "other-file", file };
  const format = replayFormat(head, bytes);
  return format && { kind: "binary-replay", format };
}

/** Names a file that passes for text, but is not plain text. */
export function textKind(text: string): BoardProblem | undefined {
  const head = text.slice(0, 200).trimStart();
  if (head.startsWith("%PDF-")) return { kind: "other-file", file: "pdf" };
  if (head.startsWith("{\\rtf")) {
    return { kind: "other-file", file: "document" };
  }
  if (/^<svg\b/i.test(head)) return { kind: "other-file", file: "picture" };
  if (/^<(!doctype|html|\?xml)\b/i.test(head)) {
    return { kind: "other-file", file: "markup" };
  }
  return undefined;
}

function otherFile(head: string): OtherFile | undefined {
  // Office and OpenDocument files are ZIP archives.
  if (
    head.startsWith("PK\x03\x04") &&
    /\[Content_Types\]|docProps\/|vnd\.oasis\.opendocument/.test(head)
  ) return "document";
  if (/^(RIFF.{4}WEBP|.{4}ftyp(hei|mif|avif)|BM.{4}\0{4})/s.test(head)) {
    return "picture";
  }
  if (head.startsWith("ustar", 257)) return "archive";
  return SIGNATURES.find(([, starts]) =>
    starts.some((start) => head.startsWith(start))
  )?.[0];
}

function replayFormat(
  head: string,
  bytes: Uint8Array,
): ReplayFormat | undefined {
  if (head.startsWith("*rmv")) return "RMV";
  if (head.startsWith("\x11M")) return "MVF";
  // AVF has no signature: a level in its sixth byte, later "[level|date".
  if (bytes[5] >= 3 && bytes[5] <= 6 && /\[[0-3]\|[\dW]/.test(head)) {
    return "AVF";
  }
  // Nor has EVF: a small version, some numbers, then the program's name and
  // more strings, each ended by a zero. No board so narrow has such mines.
  const hasNumbers = bytes[0] <= 9 && bytes.subarray(1, 12).includes(0);
  if (hasNumbers && /^.{12,40}[ -~\x80-\xff]{4,60}\0/s.test(head)) {
    return "EVF";
  }
  return undefined;
}
