import { classicView } from "./classic.ts";
import type { VariantView } from "./variant-view.ts";

export const teamView: VariantView = {
  ...classicView,
  tableGroups: () => [],
  note: (w) => w.team.cost,
  noSuchMove: (w) => w.team.notHere,
  // A count would be untrue after the next move of a partner.
  greeting: (w, view) => view.dealt ? w.team.underWay : "",
  status: (w, { lives }) => [w.say.lives(lives)],
  blast: (w, { lives }) => w.team.livesLeft(lives),
  ending(w, view, ending) {
    if (ending === "cleared") return w.team.cleared(view.elapsedMs);
    return ending === "mine" ? w.team.outcomes.lost : w.team.ended;
  },
};
