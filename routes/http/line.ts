import { busy, tooFast } from "./refusals.ts";

/** Who wants a place: the address, and the player behind it. */
export type Client = {
  readonly address: string;
  readonly player: string;
  /** `player` stands for everyone at the address who has no cookie yet. */
  readonly isNew?: boolean;
};

export type Sizes = {
  /** How many are served at once. No player has two of those places. */
  readonly places: number;
  /** More than one, so that a long request does not stop its neighbours. */
  readonly placesPerAddress: number;
  /** How many may be in the line, served or waiting. */
  readonly all: number;
  readonly perAddress: number;
  readonly perPlayer: number;
  /** In place of `perPlayer` for those without a cookie, who may be a whole class. */
  readonly newPerAddress: number;
  readonly waitMs: number;
};

type Ticket = Client & { isServed: boolean; readonly call: () => void };

type Sharing = "address" | "player";

function countAlike(tickets: Ticket[], client: Client, by: Sharing): number {
  return tickets.filter((each) => each[by] === client[by]).length;
}

/** A line in which addresses take turns, so one's many requests cannot bar another's few. */
export class Line {
  #tickets: Ticket[] = [];

  constructor(private sizes: Sizes) {}

  /** Waits for a place, and gives the way to leave it. */
  async enter(client: Client, signal: AbortSignal): Promise<() => void> {
    signal.throwIfAborted();
    const { all, perAddress, perPlayer, newPerAddress, waitMs } = this.sizes;
    const count = (by: Sharing): number =>
      countAlike(this.#tickets, client, by);
    if (
      count("player") >= (client.isNew ? newPerAddress : perPlayer) ||
      count("address") >= perAddress
    ) {
      throw tooFast();
    }
    if (this.#tickets.length >= all) throw busy();

    const { promise, resolve: call, reject } = Promise.withResolvers<void>();
    const ticket = { ...client, isServed: false, call };
    const leave = (): void => {
      this.#tickets = this.#tickets.filter((each) => each !== ticket);
      if (ticket.isServed) this.#sendToBack(client.address);
      this.#callNext();
    };
    const timer = setTimeout(() => reject(busy()), waitMs);
    signal.addEventListener("abort", () => reject(signal.reason));
    this.#tickets.push(ticket);
    this.#callNext();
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

  #callNext(): void {
    const { places, placesPerAddress } = this.sizes;
    const served = this.#tickets.filter((each) => each.isServed);
    for (const ticket of this.#tickets) {
      if (served.length >= places) return;
      if (
        countAlike(served, ticket, "player") > 0 ||
        countAlike(served, ticket, "address") >= placesPerAddress
      ) continue;
      served.push(ticket);
      ticket.isServed = true;
      ticket.call();
    }
  }
}
