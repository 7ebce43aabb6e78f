import type { RecordingFormat } from "../problem.ts";
import { Unreadable } from "./recording.ts";

/** Reads a binary file from front to back. Numbers have their high byte first. */
export class Cursor {
  #at = 0;

  constructor(private bytes: Uint8Array, private format: RecordingFormat) {}

  get isAtEnd(): boolean {
    return this.#at === this.bytes.length;
  }

  /** All that has not been read yet. */
  get rest(): Uint8Array {
    return this.bytes.subarray(this.#at);
  }

  skip(length: number): void {
    this.#at += length;
    if (this.#at > this.bytes.length) throw this.fault("cut-short");
  }

  take(length: number): Uint8Array {
    this.skip(length);
    return this.bytes.subarray(this.#at - length, this.#at);
  }

  /** The next bytes, to be read by themselves. */
  section(length: number): Cursor {
    return new Cursor(this.take(length), this.format);
  }

  number(length = 1): number {
    this.skip(length);
    let value = 0;
    for (let at = this.#at - length; at < this.#at; at++) {
      value = value * 256 + this.bytes[at];
    }
    return value;
  }

  /** Two bytes, with a sign. */
  signed(): number {
    return this.number(2) << 16 >> 16;
  }

  /** The bytes before the next zero, which is passed too. */
  string(): Uint8Array {
    const end = this.bytes.indexOf(0, this.#at);
    if (end < 0) throw this.fault("cut-short");
    return this.take(end + 1 - this.#at).subarray(0, -1);
  }

  fault(why: "cut-short" | "damaged" | "version"): Unreadable {
    return new Unreadable({ kind: "bad-recording", format: this.format, why });
  }
}
