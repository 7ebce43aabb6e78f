import { testApp } from "../../support/app.ts";
import { text } from "../support.ts";

export async function makeClub(player, club = "The Lovelaces", name = "Ada") {
  return (await player.post("/clubs", { club, name })).location;
}

export async function joined(world, path, name) {
  const player = world.player();
  await player.post(`${path}/join`, { name });
  return player;
}

/** Ada's club, which Bo and then Cy have joined. */
export async function family(options?) {
  const world = await testApp(options);
  const ada = world.player();
  const path = await makeClub(ada);
  const bo = await joined(world, path, "Bo");
  return { world, path, ada, bo, cy: await joined(world, path, "Cy") };
}

/** The rows of a table on a page, each as the texts of its cells. */
export const rowsOf = (page, within) =>
  page.all(`${within} tbody tr`).map((row) =>
    [...row.children].map((cell) => text(cell.querySelector("bdi") ?? cell))
  );

export const namesIn = async (player, path) =>
  rowsOf(await player.get(path), "#club-today").map(([name]) => name);

export async function memberNamed(player, path, name) {
  return (await player.get(path)).all("[data-member]")
    .find((row) => text(row.querySelector("bdi")) === name).dataset.member;
}

export const isOwner = async (player, path) =>
  (await player.get(`${path}/settings`)).find("[name=club]") !== null;
