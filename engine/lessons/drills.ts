import type { Layout } from "../board/layout.ts";
import type { Cover } from "../rules/covers.ts";
import type { Game } from "../rules/game.ts";
import type { Options } from "../rules/options.ts";
import type { View } from "../rules/view.ts";
import type { Idea } from "../solver/proof.ts";

/** A position in which a game was lost although a safe cell was to be had. */
export type Drill = {
  readonly options: Options;
  readonly layout: Layout;
  readonly missed: Idea;
  readonly lostAt: number;
};

/** The drill that the game with this id leaves, if it leaves one. */
export function drillFrom(id: string, game: Game): Drill | undefined {
  const { options, field, result } = game;
  if (!field || !result?.missed) return undefined;
  const openedLast = new Set(result.openedLast);
  // A wrong flag may lie on the very cell that is to be found.
  const given = game.covers.map((cover, cell): Cover => {
    if (field.mined[cell]) return cover === "flag" ? cover : "hidden";
    return cover === "open" && !openedLast.has(cell) ? cover : "hidden";
  });
  if (!given.includes("open")) return undefined;
  return {
    // With the rest, the day of a daily board is kept, and so is its secret.
    options: { ...options, origin: "drill", drill: id, chain: false, given },
    layout: field.layout,
    missed: result.missed,
    lostAt: result.endedAt,
  };
}

/** An undo, a retry or the drill itself can come to the same position again. */
export function isSameDrill(one: Drill, other: Drill): boolean {
  const [ours, theirs] = [one, other].map(({ layout, options: { given } }) =>
    JSON.stringify([
      layout.width,
      layout.mines,
      given?.map((cover) => cover === "open"),
    ])
  );
  return ours === theirs;
}

/** Whether a game is a drill whose safe cell has yet to be found. */
export function isOpenDrill(
  { options, score }: Pick<View, "options" | "score">,
): boolean {
  return options.origin === "drill" &&
    score === options.given?.filter((cover) => cover === "open").length;
}
