import * as fc from "fast-check";
import { expect, test } from "vitest";
import { GRIDS } from "../../../engine/board/adjacency.ts";
import { drawLayout } from "../../../engine/solver/draw-layout.ts";
import { knowledgeOf } from "../../../engine/solver/knowledge.ts";
import { seeded } from "../../support/random.ts";
import { finish } from "../../support/work.ts";
import { layoutsOf, smallPositionsOn } from "./positions.ts";

const DRAWS_EACH = 60;

test.each(GRIDS)(
  "every layout that fits is drawn equally often: %s",
  async (grid) => {
    const random = seeded(1);
    const positions = await fc.sample(smallPositionsOn(grid), {
      seed: 1,
      numRuns: 150,
    });
    // Pearson's statistic over all positions, and its degrees of freedom.
    let [chiSquared, freedom] = [0, 0];
    for (const position of positions) {
      const layouts = layoutsOf(position).map(String);
      if (layouts.length > 40) continue;
      const counts = new Map(layouts.map((layout) => [layout, 0]));
      for (let n = 0; n < DRAWS_EACH * layouts.length; n++) {
        const knowledge = finish(knowledgeOf(position));
        const layout = String(finish(drawLayout(knowledge, random)));
        counts.set(layout, counts.get(layout) + 1);
      }
      expect([...counts.keys()]).toEqual(layouts);
      for (const count of counts.values()) {
        chiSquared += (count - DRAWS_EACH) ** 2 / DRAWS_EACH;
      }
      freedom += layouts.length - 1;
    }
    expect(freedom).toBeGreaterThan(200);
    expect(Math.abs(chiSquared - freedom)).toBeLessThan(
      4 * Math.sqrt(2 * freedom),
    );
  },
);
