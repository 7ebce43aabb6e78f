import { expect, test } from "vitest";
import { range } from "../../faults/playing.ts";
import { testApp } from "../../support/app.ts";
import { PAIR } from "../support.ts";

const linksOn = (page, start) =>
  page.all(`a[href^='${start}']`).map((a) => a.getAttribute("href"));

test("of 130 paused games, the front page drops the oldest", async () => {
  const { player, clock } = await testApp();
  const me = player();
  const paths = [];
  for (const _ of range(130)) {
    clock.now += 1000;
    const id = await me.start({ board: PAIR, command: "A3; pause" });
    paths.push(`/games/${id}`);
  }
  expect(new Set(linksOn(await me.get("/"), "/games/")))
    .toEqual(new Set(paths.slice(-100)));
});

test("of 400 races, the history offers the newest", async () => {
  const { player, clock } = await testApp();
  const me = player();
  const paths = [];
  for (const _ of range(400)) {
    clock.now += 1000;
    paths.unshift((await me.post("/races", { name: "Ada" })).location);
  }
  expect(linksOn(await me.get("/history"), "/races/")).toEqual(
    paths.slice(0, 10),
  );
});
