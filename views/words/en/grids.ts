export const enGrids = {
  title: "Hexagons, no edges, fair guesses",
  about:
    "The classic game on another grid, or with another rule for guesses. Each has its own table in the hall of fame.",
  play: (level: string) => `Play ${level}`,
  label: "Grid",
  names: { square: "Squares", hex: "Hexagons", torus: "No edges" },
  explained: {
    square: "Each cell touches eight others.",
    hex:
      "Each cell touches six others. Even rows are shifted half a cell to the right.",
    torus: "The board wraps around: each edge touches the opposite one.",
  },
  tooSmall: (side: number) =>
    `A board with no edges must be at least ${side} cells wide and high.`,
  unknown: "We don’t know that grid. Write square, hex or torus.",
  onlyClassic:
    "Hexagons and boards with no edges are only for the classic game, not for lessons, puzzles, duels or games for points.",
  setByBoard:
    "This board has a grid of its own, so you can’t choose another. In a text board, the first line can name it, such as “Grid: hex”.",
  noMbf:
    "An MBF file can only hold an ordinary board of squares. Download this one as text instead.",
};
