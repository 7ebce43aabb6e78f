// Where the buttons on a match's board lead.
import { expect, test } from "vitest";
import { DAY_MS } from "../../../engine/rules/days.ts";
import { attribute, clear, press, text } from "../support.ts";
import { newRace, showUp } from "./racing.ts";
import { newTeam } from "./teams.ts";

const shownActions = (page) =>
  page.all("#ending > .actions :is(a, button)").map(text);

test("a racer's end panel has three buttons, and the rematch is one press away once the race ends", async () => {
  const race = await newRace(["Bo"]);
  const [ada, bo] = await race.run();
  await showUp(bo);
  await clear(ada);
  expect(shownActions(await ada.page()))
    .toEqual(["Results", "Watch live", "Replay"]);

  await clear(bo);
  const ended = await ada.page();
  expect(shownActions(ended)).toEqual(["Rematch", "Results", "Replay"]);
  expect(text(ended.find("#ending #place"))).toMatch(/^You won/);
  const lobby = await press(ada.me, ended, "#ending .primary");
  expect(text(lobby.find("#state"))).toContain("start when everyone is here");
});

test("a team's Leave says what it did, and one press undoes it", async () => {
  const { games: [, bo] } = await newTeam(["Bo"]);
  const left = await press(bo.me, await bo.page(), "#leave");
  expect(text(left.find("#state")))
    .toBe("You’ve left the team. You can join again while a seat is free.");
  // A double Enter would land on it.
  expect(left.find("[autofocus]")).toBeNull();

  const back = await press(bo.me, left, ".match .primary");
  expect(attribute(back, "#seats .own", "data-seat")).toBe("1");
});

test("the front page offers a team's game that has begun, for three days", async () => {
  const { games: [ada, bo] } = await newTeam(["Bo"]);
  const offer = async () =>
    (await bo.me.get("/")).find(`#today [href="/games/${bo.id}"]`);
  await ada.move("E5");
  expect(text(await offer())).toContain("Continue your team’s game");
  ada.clock.now += 3 * DAY_MS;
  expect(await offer()).toBeNull();
});
