/** A record as this instance last knew it. Another may have changed it since. */
export type Written = {
  readonly versionstamp: string | null;
  readonly value: unknown;
  readonly expiresAt?: number;
  /** About how many bytes of memory it takes. */
  readonly weight: number;
};

const MAX_WEIGHT = 16_000_000;

/** The most recently stored records, up to a total size. */
export class Recent {
  #records = new Map<string, Written>();
  #weight = 0;

  constructor(private maxWeight = MAX_WEIGHT) {}

  get(name: string): Written | undefined {
    return this.#records.get(name);
  }

  keep(name: string, written: Written): void {
    this.forget(name);
    this.#records.set(name, written);
    this.#weight += written.weight;
    while (this.#weight > this.maxWeight) {
      const [oldest] = this.#records.keys();
      this.forget(oldest);
    }
  }

  forget(name: string): void {
    this.#weight -= this.#records.get(name)?.weight ?? 0;
    this.#records.delete(name);
  }
}
