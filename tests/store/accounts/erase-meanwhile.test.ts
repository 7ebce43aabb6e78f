import { expect, test } from "vitest";
import { visiting } from "../../faults/playing.ts";
import { dump, memoryKv, tapped } from "../../faults/tapped-kv.ts";
import { codeOf, join } from "../../routes/accounts/pairing.ts";
import { entered } from "../../routes/support.ts";
import { testApp } from "../../support/app.ts";

test("a game that a linked browser starts before any commit of an erasure is erased too", async () => {
  let moment = 0;
  for (let hasStarted = true; hasStarted; moment++) {
    const [kv, taps] = [await memoryKv(), {}];
    const world = await testApp({ kv, through: tapped(kv, taps) });
    const [laptop, phone] = [world.player(), world.player()];
    await entered(world, laptop, "Ada", 9000);
    await join(phone, await codeOf(laptop));
    const elsewhere = visiting(
      await testApp({ kv, clock: world.clock }),
      phone,
    );

    let commits = 0;
    taps.commit = async (commit) => {
      if (commits++ === moment) await elsewhere.start({ command: "E5" });
      return commit();
    };
    expect((await laptop.post("/erase", { confirm: "on" })).status).toBe(303);
    expect(await dump(kv)).toEqual([]);
    hasStarted = commits > moment;
  }
  expect(moment).toBeGreaterThan(4);
});
