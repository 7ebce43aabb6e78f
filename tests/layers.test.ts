import { expect, test } from "vitest";
import { gamesInViews } from "./layers-game.ts";
import { faultsOf, runtimeLeaks } from "./layers.ts";

const faults = (imports) => faultsOf(new Map(Object.entries(imports)));

test.each([
  ["routes/play/a.ts", "engine/board/b.ts", true],
  ["engine/rules/a.ts", "engine/rules/b.ts", true],
  ["engine/rules/a.ts", "engine/work.ts", true],
  ["engine/rules/a.ts", "engine/records/b.ts", false],
  ["engine/records/a.ts", "engine/replays/b.ts", true],
  ["views/play/a.ts", "store/database/b.ts", false],
  ["store/database/a.ts", "store/new/b.ts", false],
  ["engine/rules/a.ts", "engine/variants/b.ts", false],
  ["store/admin/a.ts", "tests/b.ts", false],
])("that %s may import %s is %s", (from, to, isAllowed) => {
  expect(faults({ [from]: [to] })).toHaveLength(isAllowed ? 0 : 1);
});

test("a circle within one folder is named", () => {
  const [a, b, c] = ["a", "b", "c"].map((name) => `store/database/${name}.ts`);
  expect(faults({ [a]: [b], [b]: [c], [c]: [b] }))
    .toEqual([`A circle: ${b} → ${c} → ${b}.`]);
});

test.each([
  ["store/database/kv.ts", "Deno.openKv()", 0],
  ["store/games/a.ts", "// As on Deno. Or on Deno Deploy.", 0],
  ["store/games/a.ts", "let key: Deno.KvKey;", 1],
  ["main.ts", "const { env } = Deno;", 1],
])("in %s, `%s` uses the runtime %i times too often", (file, text, count) => {
  expect(runtimeLeaks(new Map([[file, text]]))).toHaveLength(count);
});

const RULES = `export type Game = { field: Field; status: Status };
export type Variant = { score(game: Game): number };
`;
const REPLAYS = `import type { Game as State, Variant } from "../rules/game.ts";

type Checkpoint = { game: State };
export type Replay = {
  checkpoints: Checkpoint[];
};
export type Analysis = { replay: Replay; next?: Analysis };
export function* gameAt(
  step: number,
): Generator<State> {
  yield load(step);
}
export const START: Checkpoint = load(0);

/** Made from a State. */
export type Summary = { status: State["status"]; variant: Variant };
export function summaryAt(step: number): Summary {
  const game: State = load(step);
  return summarise(game);
}
`;

const gamesFrom = (names, file) =>
  gamesInViews(
    new Map([
      ["engine/rules/game.ts", RULES],
      ["engine/replays/a.ts", REPLAYS],
      ["views/replays/b.ts", `import { ${names} } from "../../${file}";`],
    ]),
  );

test.each([
  ["type Game", "engine/rules/game.ts", "Game"],
  ["Analysis", "engine/replays/a.ts", "Analysis → Replay → Checkpoint → Game"],
  ["gameAt as at", "engine/replays/a.ts", "gameAt → Game"],
  ["START", "engine/replays/a.ts", "START → Checkpoint → Game"],
])("a view may not import %s, which leads to a Game", (name, file, way) => {
  expect(gamesFrom(name, file))
    .toEqual([`views/replays/b.ts may not hold a Game: ${way}.`]);
});

test("a view may import a variant, and data that was made from a Game", () => {
  expect(gamesFrom("type Summary, summaryAt", "engine/replays/a.ts"))
    .toEqual([]);
});
