import { busy, tooFast } from "./refusals.ts";

/** Who wants a place: the address, and the player behind it. */
export type Client = {
  readonly address: string;
  readonly player: string;
  /** `player` stands for everyone at the address who has no cookie yet. */
  readonly isNew?: boolean;
};

export type QueueLimits = {
  /** How many are served at once. No player has two of those places. */
  readonly places: number;
  /** More than one, so that a long request does not stop its neighbours. */
  readonly placesPerAddress: number;
  /** How many may be in the queue, served or waiting. */
  readonly all: number;
  readonly perAddress: number;
  readonly perPlayer: number;
  /** In place of `perPlayer` for those without a cookie, who may be a whole class. */
  readonly newPerAddress: number;
  readonly waitMs: number;
};

type Ticket = Client & { isServed: boolean; readonly admit: () => void };

type Sharing = "address" | "player";

function countSharing(tickets: Ticket[], client: Client, by: Sharing): number {
  return tickets.filter((each) => each[by] === client[by]).length;
}

/** A queue in which addresses take turns, so that one with many requests cannot shut out the others. */
export class WorkQueue {
  #tickets: Ticket[] = [];

  constructor(private limits: QueueLimits) {}

  /** Waits for a place. Call the result to free it. */
  async enter(client: Client, signal: AbortSignal): Promise<() => void> {
    signal.throwIfAborted();
    const { all, perAddress, perPlayer, newPerAddress, waitMs } = this.limits;
    const count = (by: Sharing): number =>
      countSharing(this.#tickets, client, by);
    if (
      count("player") >= (client.isNew ? newPerAddress : perPlayer) ||
      count("address") >= perAddress
    ) {
      throw tooFast();
    }
    if (this.#tickets.length >= all) throw busy();

    const { promise, resolve: admit, reject } = Promise.withResolvers<void>();
    const ticket = { ...client, isServed: false, admit };
    const leave = (): void => {
      this.#tickets = this.#tickets.filter((each) => each !== ticket);
      if (ticket.isServed) this.#sendToBack(client.address);
      this.#admitNext();
    };
    const timer = setTimeout(() => reject(busy()), waitMs);
    signal.addEventListener("abort", () => reject(signal.reason));
    this.#tickets.push(ticket);
    this.#admitNext();
    try {
      await promise;
      return leave;
    } catch (error) {
      leave();
      throw error;
    } finally {
      clearTimeout(timer);
    }
  }

  #sendToBack(address: string): void {
    this.#tickets = [
      ...this.#tickets.filter((each) => each.address !== address),
      ...this.#tickets.filter((each) => each.address === address),
    ];
  }

  #admitNext(): void {
    const { places, placesPerAddress } = this.limits;
    const served = this.#tickets.filter((each) => each.isServed);
    for (const ticket of this.#tickets) {
      if (served.length >= places) return;
      if (
        countSharing(served, ticket, "player") > 0 ||
        countSharing(served, ticket, "address") >= placesPerAddress
      ) continue;
      served.push(ticket);
      ticket.isServed = true;
      ticket.admit();
    }
  }
}
