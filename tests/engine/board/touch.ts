/** Whether two cells touch, by where they are drawn. It shares no code with the grids' tables. */
export function touch({ width, height, grid }, a, b) {
  const [rowA, rowB] = [Math.floor(a / width), Math.floor(b / width)];
  const shift = grid === "hex" ? (rowA % 2 - rowB % 2) / 2 : 0;
  let across = Math.abs(a % width - b % width + shift);
  let down = Math.abs(rowA - rowB);
  if (grid === "torus") {
    across = Math.min(across, width - across);
    down = Math.min(down, height - down);
  }
  return a !== b && across <= 1 && down <= 1;
}
