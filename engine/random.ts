/** Draws a whole number from 0 up to, but not including, `bound`, uniformly. */
export type Random = (bound: number) => number;

/** Draws `count` distinct members of `pool`; every choice is equally likely. */
export function sample<T>(
  random: Random,
  pool: readonly T[],
  count: number,
): T[] {
  const drawn = [...pool];
  for (let i = 0; i < count; i++) {
    const j = i + random(drawn.length - i);
    [drawn[i], drawn[j]] = [drawn[j], drawn[i]];
  }
  return drawn.slice(0, count);
}
