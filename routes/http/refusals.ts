import type { ErrorStatus } from "../../views/site/error.tsx";
import type { Words } from "../../views/words/en.ts";

/** Ends a request early, with a sentence for the player. */
export class Refused extends Error {
  constructor(
    readonly status: ErrorStatus,
    readonly say: (w: Words) => string,
  ) {
    super(`Refused with ${status}.`);
  }
}

export function notFound(): Refused {
  return new Refused(404, (w) => w.errors.notFound);
}

export function tooFast(): Refused {
  return new Refused(429, (w) => w.errors.tooFast);
}

export function busy(): Refused {
  return new Refused(503, (w) => w.errors.busy);
}

export function malformed(): Refused {
  return new Refused(400, (w) => w.errors.malformed);
}
