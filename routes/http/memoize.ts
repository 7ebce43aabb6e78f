const MAX_RESULTS = 256;
/** Longer text is not kept, so that a visitor cannot fill the memory. */
const MAX_KEY_CHARACTERS = 1000;

/** Caches a pure function of a header, which most requests send alike. */
export function memoize<T>(compute: (key: string) => T): (key: string) => T {
  const results = new Map<string, T>();
  return (key) => {
    if (results.has(key)) return results.get(key) as T;
    const result = compute(key);
    if (results.size >= MAX_RESULTS) results.clear();
    if (key.length <= MAX_KEY_CHARACTERS) results.set(key, result);
    return result;
  };
}
