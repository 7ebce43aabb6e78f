export type Rate = { readonly perSecond: number; readonly burst: number };

const KEPT_BUCKETS = 10_000;

type Bucket = { tokens: number; at: number };

/**
 * A token bucket for each key. When the young map is full it replaces the old
 * one, which drops the buckets that were not used in between.
 */
export class TokenBuckets {
  #young = new Map<string, Bucket>();
  #old = new Map<string, Bucket>();

  constructor(private rate: Rate) {}

  get size(): number {
    return this.#young.size + this.#old.size;
  }

  take(key: string, cost: number, now: number): boolean {
    const bucket = this.#refilled(key, now);
    if (bucket.tokens < cost) return false;
    bucket.tokens -= cost;
    return true;
  }

  /** Takes a cost that was not known beforehand, into debt if need be. */
  charge(key: string, cost: number, now: number): void {
    this.#refilled(key, now).tokens -= cost;
  }

  #refilled(key: string, now: number): Bucket {
    const { perSecond, burst } = this.rate;
    let bucket = this.#young.get(key);
    if (!bucket) {
      bucket = this.#old.get(key) ?? { tokens: burst, at: now };
      if (this.#young.size >= KEPT_BUCKETS) {
        [this.#old, this.#young] = [this.#young, new Map()];
      }
      this.#young.set(key, bucket);
    }
    const earned = Math.max(0, now - bucket.at) * perSecond / 1000;
    bucket.tokens = Math.min(burst, bucket.tokens + earned);
    bucket.at = now;
    return bucket;
  }
}
