import type { Random } from "../../engine/random.ts";

const RANGE = 2 ** 32;

/** Draws from the system's cryptographic source, a block at a time. */
export function cryptoRandom(): Random {
  const block = new Uint32Array(4096);
  let used = block.length;
  return (bound) => {
    // The top of the range, which `bound` does not divide, would bias the draw.
    const unbiasedBelow = RANGE - RANGE % bound;
    for (;;) {
      if (used === block.length) {
        crypto.getRandomValues(block);
        used = 0;
      }
      const drawn = block[used++];
      if (drawn < unbiasedBelow) return drawn % bound;
    }
  };
}
