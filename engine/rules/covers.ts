export type Mark = "hidden" | "flag" | "question";

/**
 * What lies on top of a cell. An open mine is one that went off. A record
 * stores a cover as its place in this list, so add only at the end.
 */
export const COVERS = [
  "hidden",
  "flag",
  "question",
  "open",
  "detected",
] as const;
export type Cover = typeof COVERS[number];
