import { expect, test } from "vitest";
import { count, plain } from "../../../store/database/record.ts";
import { range } from "../../faults/playing.ts";
import { dump, memoryKv, tapped } from "../../faults/tapped-kv.ts";
import { counts, start } from "../../routes/support.ts";
import { testApp } from "../../support/app.ts";
import { patientDatabase } from "../../support/database.ts";

test("a commit takes ten checks, and refuses an eleventh", async () => {
  const kv = await memoryKv();
  const writeAfter = (reads) =>
    patientDatabase(kv).transact(1, async (tx) => {
      for (const n of range(reads)) await tx.get(["read", n], plain(count));
      tx.set(["written", reads], plain(count), 1);
    });
  await writeAfter(10);
  await expect(writeAfter(11)).rejects.toThrow("11 checks");
  expect((await dump(kv)).map(({ key }) => key)).toEqual([["written", 10]]);
});

async function tappedWorld() {
  const [kv, taps] = [await memoryKv(), {}];
  const world = await testApp({ kv, through: tapped(kv, taps) });
  const ada = world.player();
  const left = await start(world, ada);
  await left.move("E5");
  const next = await start(world, ada, { leaves: left.id });
  const ending = async () =>
    (await world.stored.game(left.id)).game.result?.ending;
  return { taps, ada, next, ending };
}

test("the game that was left ends in a commit of its own", async () => {
  const { taps, ada, next, ending } = await tappedWorld();
  const endings = [];
  taps.commit = async (commit) => {
    const result = await commit();
    endings.push(await ending());
    return result;
  };
  await next.move("E5");
  expect(endings).toEqual([undefined, "abandoned"]);
  expect(await counts(ada)).toMatchObject({ games: 1, abandoned: 1 });
});

test("it ends though the first move's commit reported failure", async () => {
  const { taps, next, ending } = await tappedWorld();
  taps.commit = async (commit) => {
    taps.commit = undefined;
    await commit();
    throw new Error("The connection was lost.");
  };
  await next.move("E5", { key: "tab-1" });
  expect(await ending()).toBe("abandoned");
});

test("if its commit is cut off, the next move ends it", async () => {
  const { taps, next, ending } = await tappedWorld();
  taps.commit = (commit) => {
    taps.commit = () => Promise.reject(new Error("The disk is full."));
    return commit();
  };
  expect((await next.move("E5")).status).toBe(200);
  expect(await ending()).toBeUndefined();
  taps.commit = undefined;
  await next.move(`flag ${(await next.cells()).mines[0]}`);
  expect(await ending()).toBe("abandoned");
});
