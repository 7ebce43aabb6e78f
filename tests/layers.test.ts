import { expect, test } from "vitest";
import { faultsOf } from "./layers.ts";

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
