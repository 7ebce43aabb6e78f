import { secretWeapons } from "../../engine/variants/secret-weapons.ts";
import { scoredView } from "./scored.ts";
import type { VariantView } from "./variant-view.ts";

export const secretWeaponsView: VariantView = {
  ...scoredView(secretWeapons, (w) => w.modes.arcade, (w) => w.limited),
  offer: (w) => ({ title: w.welcome.round, about: w.welcome.arcade }),
  hasStartButton: true,
  firstMove: (w) => w.say.roundBegins,
  playAgain: (w) => w.ending.nextRound,
};
