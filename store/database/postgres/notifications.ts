// Announcements on PostgreSQL. They share one channel, and a payload is the
// sender's id followed by the topic.
import { once } from "node:events";
import type { Sql } from "postgres";
import { Changes } from "../changes.ts";

export const CHANNEL = "minesweeper";

export class Notifications {
  readonly changes = new Changes<string>((signal) => this.#follow(signal));
  #sender = crypto.randomUUID();

  constructor(private sql: Sql) {}

  payloadOf(topic: string): string {
    return `${this.#sender}${topic}`;
  }

  async #follow(signal: AbortSignal): Promise<void> {
    const { unlisten } = await this.sql.listen(
      CHANNEL,
      (payload) => {
        // This process has already called its listeners for its own commits.
        if (payload.startsWith(this.#sender)) return;
        this.changes.tell(payload.slice(this.#sender.length));
      },
      // The driver connects again by itself, but what was sent until then is lost.
      () => this.changes.tellAll(),
    );
    if (!signal.aborted) await once(signal, "abort");
    await unlisten();
  }
}
