// Whole numbers of any size, seven bits a byte, lowest first.

export function writeVarint(packed: number[], value: number): void {
  for (; value > 127; value = Math.floor(value / 128)) {
    packed.push(value % 128 + 128);
  }
  packed.push(value);
}

export function readVarints(packed: ArrayLike<number>): number[] {
  const values: number[] = [];
  let [value, weight] = [0, 1];
  for (let at = 0; at < packed.length; at++) {
    value += packed[at] % 128 * weight;
    weight *= 128;
    if (packed[at] >= 128) continue;
    values.push(value);
    [value, weight] = [0, 1];
  }
  if (weight > 1) throw new RangeError("A number is cut short.");
  return values;
}
