import { startCellOf } from "../../engine/rules/source.ts";
import { sentences } from "../parts/sentences.ts";
import { cellWords } from "../play/speech/cell.ts";
import { classicView } from "./classic.ts";
import type { VariantView } from "./variant-view.ts";

export const raceView: VariantView = {
  ...classicView,
  tableGroups: () => [],
  note: (w) => w.race.cost,
  noSuchMove: (w) => w.race.notHere,
  greeting(w, view) {
    const start = startCellOf(view.options);
    if (view.moves !== 1 || start === undefined) return "";
    return sentences(w, [
      w.race.go,
      cellWords(w, view, start),
      w.say.opened(view.score),
    ]);
  },
  blast: (w, { exploded }) => w.race.penalty(exploded.length),
  ending(w, view, ending) {
    if (ending === "cleared") return w.race.cleared(view.elapsedMs);
    return ending === "time"
      ? w.race.ended
      : classicView.ending(w, view, ending);
  },
};
