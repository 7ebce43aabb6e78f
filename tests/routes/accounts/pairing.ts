import { text } from "../support.ts";

export const codeOf = async (player, kind = "pairing") =>
  text((await player.submit(`/devices/${kind}`)).find("#code"));
export const join = (player, code) =>
  player.post("/devices", { code, confirm: "on" });
