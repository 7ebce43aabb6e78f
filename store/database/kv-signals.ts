// Announcements on Deno KV, which can only watch keys. A commit writes a
// signal: an empty key in one of a fixed number of slots. Topics share the
// slots, so no match's id is stored.
import { crc32 } from "node:zlib";
import type { Check, Key, Range, Write } from "./backend.ts";
import { Changes, type Listener } from "./changes.ts";

/** How other instances' signals get here. In memory there are no others. */
export type Sharing =
  | { readonly by: "nobody" }
  /** KV's own `watch` misses other processes on the same file. */
  | { readonly by: "file"; read(range: Range): Promise<Check[]> }
  | { readonly by: "network"; watch(keys: Key[]): ReadableStream<Check[]> };

/** `true` sorts after every record's key, so leaving signals out never cuts a range short. */
const PREFIX = [true, "signal"];
const SLOTS = 500;
const KEYS_PER_WATCH = 10;
const LIFE_MS = 60_000;
const CHECK_FILE_EVERY_MS = 50;

const slotOf = (topic: string): number => crc32(topic) % SLOTS;

export function isSignal(key: Key): boolean {
  return PREFIX.every((part, i) => key[i] === part);
}

export class Signals {
  /**
   * Listeners, grouped by the slots that one watch or poll covers, under the
   * first of those slots.
   */
  #groups = new Map<number, Changes<number>>();
  /** The newest versionstamp that each slot's listeners were told of. */
  #told = new Map<number, string>();

  constructor(private sharing: Sharing) {}

  writesFor(topics: readonly string[]): Write[] {
    if (this.sharing.by === "nobody") return [];
    return topics.map((topic) => ({
      kind: "set",
      key: [...PREFIX, slotOf(topic)],
      value: null,
      expireInMs: LIFE_MS,
    }));
  }

  /**
   * Calls the listeners for this process's own commit at once. Its signal is
   * ignored when it arrives.
   */
  committed(topics: readonly string[], versionstamp: string): void {
    for (const topic of topics) this.#tell(slotOf(topic), versionstamp);
  }

  listen(topic: string, listener: Listener): () => void {
    const slot = slotOf(topic);
    return this.#groupOf(slot).listen(slot, listener);
  }

  close(): void {
    for (const group of this.#groups.values()) group.close();
  }

  #groupOf(slot: number): Changes<number> {
    const { by } = this.sharing;
    const first = by === "network" ? slot - slot % KEYS_PER_WATCH : 0;
    const group = this.#groups.get(first) ??
      new Changes(
        by === "nobody" ? undefined : (signal) => this.#follow(first, signal),
      );
    this.#groups.set(first, group);
    return group;
  }

  async #follow(first: number, signal: AbortSignal): Promise<void> {
    const { sharing } = this;
    const write = (entries: Check[]): void => {
      for (const { key, versionstamp } of entries) {
        if (versionstamp) this.#tell(Number(key.at(-1)), versionstamp);
      }
    };
    if (sharing.by === "network") {
      const keys = Array.from(
        { length: KEYS_PER_WATCH },
        (_, i) => [...PREFIX, first + i],
      );
      await sharing.watch(keys).pipeTo(new WritableStream({ write }), {
        signal,
      });
    }
    while (sharing.by === "file" && !signal.aborted) {
      write(await sharing.read({ prefix: PREFIX }));
      await new Promise((go) => setTimeout(go, CHECK_FILE_EVERY_MS));
    }
  }

  // KV's versionstamps rise with each commit.
  #tell(slot: number, versionstamp: string): void {
    if (versionstamp <= (this.#told.get(slot) ?? "")) return;
    this.#told.set(slot, versionstamp);
    this.#groupOf(slot).tell(slot);
  }
}
