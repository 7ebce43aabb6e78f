/** A record as this instance last knew it. Another may have changed it since. */
export type CachedRecord = {
  readonly versionstamp: string | null;
  readonly value: unknown;
  readonly expiresAt?: number;
  /** About how many bytes of memory it takes. */
  readonly weight: number;
};

const MAX_WEIGHT = 16_000_000;

/** The most recently stored records, up to a total size. */
export class RecordCache {
  #records = new Map<string, CachedRecord>();
  #weight = 0;

  constructor(private maxWeight = MAX_WEIGHT) {}

  get(name: string): CachedRecord | undefined {
    return this.#records.get(name);
  }

  set(name: string, record: CachedRecord): void {
    this.delete(name);
    this.#records.set(name, record);
    this.#weight += record.weight;
    while (this.#weight > this.maxWeight) {
      const [oldest] = this.#records.keys();
      this.delete(oldest);
    }
  }

  delete(name: string): void {
    this.#weight -= this.#records.get(name)?.weight ?? 0;
    this.#records.delete(name);
  }
}
