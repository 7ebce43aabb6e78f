// This process's listeners, by topic. It subscribes to other instances'
// announcements only while it has a listener.

export type Listener = () => void;

/**
 * Passes on other instances' announcements until `signal` aborts. If it ends
 * sooner, it is run again.
 */
type Follow = (signal: AbortSignal) => Promise<void>;

const RETRY_MS = 1000;

export class Changes<Topic> {
  #listeners = new Map<Topic, Set<Listener>>();
  #following?: AbortController;

  constructor(private follow?: Follow) {}

  /** Call the result to stop. */
  listen(topic: Topic, listener: Listener): () => void {
    const isFirst = this.#listeners.size === 0;
    const listeners = this.#listeners.get(topic) ?? new Set();
    this.#listeners.set(topic, listeners.add(listener));
    if (isFirst && this.follow) this.#keepFollowing(this.follow);
    return () => {
      if (!listeners.delete(listener)) return;
      if (listeners.size === 0) this.#listeners.delete(topic);
      if (this.#listeners.size === 0) this.close();
    };
  }

  tell(topic: Topic): void {
    for (const listener of this.#listeners.get(topic) ?? []) listener();
  }

  tellAll(): void {
    for (const topic of this.#listeners.keys()) this.tell(topic);
  }

  close(): void {
    this.#following?.abort();
  }

  async #keepFollowing(follow: Follow): Promise<void> {
    const { signal } = this.#following = new AbortController();
    while (!signal.aborted) {
      // Pages poll meanwhile, and their requests report what is wrong.
      await follow(signal).catch(() => {});
      if (!signal.aborted) await new Promise((go) => setTimeout(go, RETRY_MS));
    }
  }
}
