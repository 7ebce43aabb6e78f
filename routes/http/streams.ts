// Server-sent events. All the streams that follow one topic are brought up to date
// in one transaction, so the calls to the database do not grow with their number.
import type { Transaction } from "../../store/database/transaction.ts";
import type { Html } from "../../views/parts/html.ts";
import { type Ctx, perApp, type Services } from "./context.ts";
import { clientOf } from "./limits.ts";
import { busy, tooFast } from "./refusals.ts";

/** Parts of the page, or word that the page should ask by its poll. */
export type Push = { readonly html: Html; readonly id?: string } | "poll";

/** What to send now, given the id of the last push. */
export type Draw = (tx: Transaction, lastId?: string) => Promise<Push>;

/** The least time between two pushes of standings or a watched board. */
export const STANDINGS_GAP_MS = 250;

const MAX_STREAMS = { all: 2000, perAddress: 200, perPlayer: 6 };
/** Proxies end a silent stream, and a page takes silence for a failure. */
const HEARTBEAT_MS = 2000;
/**
 * A stream is closed after this long, so that its player's cookie is checked
 * again when the page reconnects.
 */
const MAX_LIFE_MS = 600_000;
/** A reader that is this far behind is dropped. */
const MAX_UNREAD_BYTES = 256 * 1024;

const encoder = new TextEncoder();

function eventText(name: string, data = "", id?: string): string {
  const lines = data.split(/\r\n?|\n/).map((line) => `data: ${line}\n`);
  return `event: ${name}\n${id ? `id: ${id}\n` : ""}${lines.join("")}\n`;
}

type Reader = {
  readonly client: { readonly address: string; readonly player: string };
  readonly draw: Draw;
  readonly endsAt: number;
  lastId?: string;
  lastText?: string;
  write(text: string): void;
  close(): void;
};

/** The readers of one topic who have the same gap. */
type Audience = {
  readonly readers: Set<Reader>;
  /** Those that have yet to hear of the last change. */
  readonly due: Set<Reader>;
  /** The least time between two pushes. Changes in between are sent as one. */
  readonly gapMs: number;
  isUpdating: boolean;
  stopListening(): void;
};

export type Subscription = {
  readonly topic: string;
  readonly gapMs: number;
  readonly draw: Draw;
  readonly lastId?: string;
};

export function wantsStream(c: Ctx): boolean {
  return c.req.method === "GET" &&
    (c.req.header("Accept") ?? "").includes("text/event-stream");
}

const streamsOf = perApp((services) => new Streams(services));

/** Answers with a stream, which begins with what its page has missed. */
export function openStream(c: Ctx, subscription: Subscription): Response {
  return streamsOf(c).open(c, subscription);
}

class Streams {
  #audiences = new Map<string, Audience>();
  #readers = new Set<Reader>();
  #heartbeat?: ReturnType<typeof setInterval>;

  constructor(private services: Services) {
    services.stopping?.addEventListener("abort", () => {
      for (const reader of this.#readers) reader.close();
    });
  }

  open(c: Ctx, { topic, gapMs, draw, lastId }: Subscription): Response {
    const client = clientOf(c);
    this.#refuseIfFull(client);
    // A place in the slow lane is released when the request ends, and a stream
    // outlives that. So slow work fails here, and the page gets its result by
    // the poll.
    c.set("enterSlowLane", () => Promise.reject(busy()));
    const name = `${topic} ${gapMs}`;
    let reader: Reader;
    const body = new ReadableStream<Uint8Array>({
      start: (stream) => {
        reader = {
          ...{ client, draw, lastId },
          endsAt: this.services.now() + MAX_LIFE_MS,
          write: (text) => {
            if (!this.#readers.has(reader)) return;
            if ((stream.desiredSize ?? 0) > 0) {
              stream.enqueue(encoder.encode(text));
            } else if (this.#remove(name, reader)) {
              stream.error(new Error("The reader is too slow."));
            }
          },
          close: () => this.#remove(name, reader) && stream.close(),
        };
        const audience = this.#audiences.get(name) ??
          this.#newAudience(topic, gapMs);
        this.#audiences.set(name, audience);
        this.#add(audience, reader);
      },
      cancel: () => void this.#remove(name, reader),
    }, new ByteLengthQueuingStrategy({ highWaterMark: MAX_UNREAD_BYTES }));
    return c.body(body, 200, {
      "Content-Type": "text/event-stream",
      // Compression and nginx's buffer would each hold the events back.
      "Cache-Control": "no-store, no-transform",
      "X-Accel-Buffering": "no",
    });
  }

  #refuseIfFull({ address, player }: Reader["client"]): void {
    const { rateLimit, stopping } = this.services;
    if (this.#readers.size >= MAX_STREAMS.all || stopping?.aborted) {
      throw busy();
    }
    if (!rateLimit) return;
    const clients = [...this.#readers].map(({ client }) => client);
    const isOverLimit =
      clients.filter((each) => each.address === address).length >=
        MAX_STREAMS.perAddress ||
      clients.filter((each) => each.player === player).length >=
        MAX_STREAMS.perPlayer;
    if (isOverLimit) throw tooFast();
  }

  #add(audience: Audience, reader: Reader): void {
    audience.readers.add(reader);
    this.#readers.add(reader);
    this.#heartbeat ??= setInterval(() => this.#beat(), HEARTBEAT_MS);
    reader.write(eventText("alive"));
    this.#update(audience, [reader]);
  }

  #newAudience(topic: string, gapMs: number): Audience {
    const audience: Audience = {
      readers: new Set(),
      due: new Set(),
      gapMs,
      isUpdating: false,
      stopListening: this.services.db
        .listen(topic, () => this.#update(audience, audience.readers)),
    };
    return audience;
  }

  /** False if it was gone already. */
  #remove(name: string, reader: Reader): boolean {
    const audience = this.#audiences.get(name);
    if (!audience || !this.#readers.delete(reader)) return false;
    audience.readers.delete(reader);
    audience.due.delete(reader);
    if (audience.readers.size === 0) {
      audience.stopListening();
      this.#audiences.delete(name);
    }
    if (this.#readers.size === 0) {
      clearInterval(this.#heartbeat);
      this.#heartbeat = undefined;
    }
    return true;
  }

  #beat(): void {
    const now = this.services.now();
    for (const reader of this.#readers) {
      if (now < reader.endsAt) reader.write(eventText("alive"));
      else reader.close();
    }
  }

  async #update(audience: Audience, readers: Iterable<Reader>): Promise<void> {
    for (const reader of readers) audience.due.add(reader);
    if (audience.isUpdating) return;
    audience.isUpdating = true;
    while (audience.due.size > 0) {
      const due = [...audience.due];
      audience.due.clear();
      await this.#push(due);
      await new Promise((go) => setTimeout(go, audience.gapMs));
    }
    audience.isUpdating = false;
  }

  async #push(readers: readonly Reader[]): Promise<void> {
    const { db, now } = this.services;
    const pushes = await db.transact(now(), async (tx) => {
      const drawn: Push[] = [];
      // Whatever goes wrong, the poll will meet it too, and can say what it is.
      for (const { draw, lastId } of readers) {
        drawn.push(await draw(tx, lastId).catch(() => "poll" as const));
      }
      // A stream only reads.
      tx.discard();
      return drawn;
    }).catch(() => readers.map(() => "poll" as const));
    for (const [i, push] of pushes.entries()) {
      // A view is rendered only now. If it threw, the audience would never update again.
      await send(readers[i], push).catch(() => send(readers[i], "poll"));
    }
  }
}

async function send(reader: Reader, push: Push): Promise<void> {
  if (push === "poll") return reader.write(eventText("poll"));
  const text = eventText("update", String(await push.html), push.id);
  if (text !== reader.lastText) reader.write(text);
  reader.lastText = text;
  reader.lastId = push.id;
}
