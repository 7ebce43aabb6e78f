import type { Cell } from "../board/grid.ts";
import type { Layout } from "../board/layout.ts";
import type { Cover } from "../rules/covers.ts";
import type { Game, Options } from "../rules/game.ts";
import { dealOf, givenOf, startCellOf } from "../rules/source.ts";
import type { View } from "../rules/view.ts";
import type { Idea } from "../solver/proof.ts";

/** A position in which a game was lost although some cell was provably safe. */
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
    options: {
      ...options,
      chain: false,
      source: {
        kind: "drill",
        lostGame: id,
        place: result.verdict?.kind === "needless"
          ? result.verdict.cell
          : undefined,
        deal: dealOf(options),
        start: startCellOf(options),
        given,
      },
    },
    layout: field.layout,
    missed: result.missed,
    lostAt: result.endedAt,
  };
}

/** Whether `drillFrom` would give a drill for the game that this view shows. */
export function canBePractised({ result, cells }: View): boolean {
  if (!result?.missed) return false;
  const open = cells.filter((state) => typeof state === "number").length;
  return open > (result.openedLast?.length ?? 0);
}

/** The id of the lost game that a drill was made from, which is the drill's own id. */
export function drillIdOf({ source }: Options): string | undefined {
  return source.kind === "drill" ? source.lostGame : undefined;
}

/** The cell whose mine lost a drill's game. Drills of format 3 do not know it. */
export function drillPlaceOf({ source }: Options): Cell | undefined {
  return source.kind === "drill" ? source.place : undefined;
}

/** The place that a drill asks about, until it is solved. */
export function placeAskedAbout(view: View): Cell | undefined {
  return isUnsolvedDrill(view) ? drillPlaceOf(view.options) : undefined;
}

/** An undo, a retry or the drill itself can come to the same position again. */
export function isSameDrill(one: Drill, other: Drill): boolean {
  const [ours, theirs] = [one, other].map(({ layout, options }) =>
    JSON.stringify([
      layout.width,
      layout.mines,
      givenOf(options)?.map((cover) => cover === "open"),
    ])
  );
  return ours === theirs;
}

/** Whether a view shows a drill whose safe cell has yet to be found. */
export function isUnsolvedDrill({ options, score }: View): boolean {
  return drillState(options, score) === "unsolved";
}

/** How a game stands as a drill, if it is one. Its first opened cell solves it. */
export function drillStateOf({ options, counts }: Game): DrillState {
  return drillState(options, counts.safe);
}

type DrillState = "unsolved" | "solved" | undefined;

function drillState({ source }: Options, openCells: number): DrillState {
  if (source.kind !== "drill") return undefined;
  const given = source.given.filter((cover) => cover === "open").length;
  return openCells === given ? "unsolved" : "solved";
}
