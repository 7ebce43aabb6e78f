import { expect, test } from "vitest";
import { outcomesOf } from "../../../engine/clubs/results.ts";

test("a clear with help is shown as the try that it was, though a later one was lost", () => {
  const tries = ["helped", "lost"].map((result) => ({
    ending: { result, wasInTime: true },
  }));
  expect(outcomesOf({ days: [{ day: 1, tries }] }))
    .toMatchObject([{ result: "helped", tries: 1 }]);
});
