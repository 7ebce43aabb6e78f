// Tells those who listen that something under a topic has changed. It says only
// that, and may say it too often or, across instances, not at all.

type Listener = () => void;

export class Changes {
  #listeners = new Map<string, Set<Listener>>();

  /** Call the result to stop. */
  listen(topic: string, listener: Listener): () => void {
    const listeners = this.#listeners.get(topic) ?? new Set();
    this.#listeners.set(topic, listeners.add(listener));
    return () => {
      listeners.delete(listener);
      if (listeners.size === 0) this.#listeners.delete(topic);
    };
  }

  tell(topic: string): void {
    for (const listener of this.#listeners.get(topic) ?? []) listener();
  }
}
