import { start, text, win } from "../support.ts";

export const codeOf = async (player, kind = "pairing") =>
  text((await player.submit(`/devices/${kind}`)).find("#code"));
export const join = (player, code) =>
  player.post("/devices", { code, confirm: "on" });

export async function entered(world, player, name, ms, fields?) {
  const game = await start(world, player, fields);
  await win(game, ms);
  await game.enter(name);
  return game;
}
