import { expect, test } from "vitest";
import { clear, text } from "../support.ts";
import { newRace } from "./racing.ts";

const winsIn = (page) =>
  Object.fromEntries(
    page.all("[data-rank]").map((row) => [
      text(row.querySelector("bdi")),
      Number(text(row.lastElementChild)),
    ]),
  );

test.for([[0, "link"], [1, "link"], [3, "link"], [3, "button"]])(
  "a racer who sat out %d rematches keeps their wins, coming back by the %s",
  async ([satOut, way]) => {
    const race = await newRace(["Bo"]);
    const [ada, bo] = await race.run();
    await clear(bo);
    await ada.move("end");
    const rematchOf = async (path) =>
      (await ada.me.post(`${path}/rematch`)).location;
    let path = await rematchOf(race.path);
    for (let n = 0; n < satOut; n++) {
      await ada.me.post(`${path}/start`);
      race.clock.now += 5000;
      await clear(await race.gameOf(ada.me, path));
      path = await rematchOf(path);
    }
    if (way === "link") await bo.me.post(`${path}/join`, { name: "Bo" });
    else await bo.me.post(`${race.path}/rematch`);
    await race.player().post(`${path}/join`, { name: "Cy" });
    expect(winsIn(await bo.me.get(path)))
      .toEqual({ Ada: satOut, Bo: 1, Cy: 0 });
  },
);
