/** How much of a file is looked at to tell what it is. */
const HEAD_BYTES = 4096;

/** Guessing an encoding is slow. A larger file is a replay, ASCII past its head. */
const MAX_GUESSED_BYTES = 128 * 1024;

const LF = 10;
const END_OF_FILE = 0x1a;

/** The text that some bytes hold, or nothing if they are not text. */
export function decode(bytes: Uint8Array): string | undefined {
  const head = bytes.subarray(0, HEAD_BYTES);
  const encoding = markedEncoding(head) ?? unmarkedUtf16(head);
  if (encoding) {
    const decoder = new TextDecoder(encoding);
    const units = Array.from(decoder.decode(head), (c) => c.charCodeAt(0));
    return isBinary(units) ? undefined : decoder.decode(bytes);
  }
  if (isBinary([...head])) return undefined;
  if (bytes.length <= MAX_GUESSED_BYTES) return guessText(bytes);
  // A line break is never part of another character.
  const split = head.lastIndexOf(LF) + 1;
  return guessText(head.subarray(0, split)) +
    new TextDecoder().decode(bytes.subarray(split));
}

/** Text that does not say how it is encoded. */
export function guessText(bytes: Uint8Array): string {
  // The last two are what Notepad calls ANSI, in China and in the West.
  return decodeStrictly(bytes, "utf-8") ?? decodeStrictly(bytes, "gb18030") ??
    new TextDecoder("windows-1252").decode(bytes);
}

function decodeStrictly(
  bytes: Uint8Array,
  encoding: string,
): string | undefined {
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}

function markedEncoding([a, b, c]: Uint8Array): string | undefined {
  if (a === 0xef && b === 0xbb && c === 0xbf) return "utf-8";
  if (a === 0xff && b === 0xfe) return "utf-16le";
  if (a === 0xfe && b === 0xff) return "utf-16be";
  return undefined;
}

// Counting zero bytes is not enough: an MBF has some, and a board typed in
// full-width characters has hardly any.
function unmarkedUtf16(head: Uint8Array): string | undefined {
  const [little, big] = ["utf-16le", "utf-16be"].map((encoding) =>
    new TextDecoder(encoding).decode(head).match(/[ -~！-～。]/g)?.length ?? 0
  );
  if (Math.max(little, big) < Math.max(4, head.length / 8)) return undefined;
  return little >= big ? "utf-16le" : "utf-16be";
}

// An MBF's mine count nearly always puts a control code in its first four
// bytes. Further on, a stray one is only a bad character.
function isBinary(codes: readonly number[]): boolean {
  const controls = codes.filter(isControl).length;
  return codes.slice(0, 4).some(isControl) ||
    controls > Math.max(2, codes.length / 25);
}

function isControl(code: number): boolean {
  return code < 9 || code > 13 && code < 32 && code !== END_OF_FILE;
}
