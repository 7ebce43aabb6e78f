import { testApp } from "../../support/app.ts";
import { attribute, handle } from "../support.ts";

/** A team that Ada has made and these others have joined. `games` has each one's handle. */
export async function newTeam(names, fields = {}, services = {}) {
  const world = await testApp(services);
  const ada = world.player();
  const page = await ada.submit("/matches", {
    kind: "team",
    name: "Ada",
    level: "intermediate",
    ...fields,
  });
  const path = attribute(page, "a[data-match]", "href");
  const id = path.split("/").at(-1);
  const games = [handle(world, ada, id)];
  async function join(name, player = world.player()) {
    const reply = await player.post(`${path}/join`, { name });
    return { ...handle(world, player, id), joined: reply };
  }
  for (const name of names) games.push(await join(name));
  return { ...world, world, id, path, games, join };
}

/** A team whose first cell is open, with a number that needs one flag for a chord. */
export async function teamUnderWay(names, fields, services) {
  const team = await newTeam(names, fields, services);
  const [ada] = team.games;
  await ada.move("H8");
  const page = await ada.page();
  const { mines, safe: all } = await ada.cells();
  const safe = all.filter((cell) => page.state(cell) === "hidden");
  const around = (cell) => {
    const [column, row] = [cell.charCodeAt(0), Number(cell.slice(1))];
    return [...mines, ...safe].filter((each) =>
      Math.abs(each.charCodeAt(0) - column) < 2 &&
      Math.abs(Number(each.slice(1)) - row) < 2
    );
  };
  const one = page.all('[data-state="1"]').map(({ id }) => id)
    .find((cell) => around(cell).length > 2);
  const [mine] = around(one).filter((cell) => mines.includes(cell));
  const [beside] = around(one).filter((cell) => safe.includes(cell));
  return { ...team, mines, safe, one, mine, beside, seen: page.seen() };
}

export const openedBy = (page) =>
  page.all("[data-seat]").map((seat) =>
    Number(seat.getAttribute("data-opened"))
  );
