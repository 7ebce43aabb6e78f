import type { BoardProblem, OtherFile } from "./problem.ts";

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
  // Far enough to pass the first few files in an archive.
  const file = otherFile(String.fromCharCode(...bytes.subarray(0, 24_000)));
  return file && { kind: "other-file", file };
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
