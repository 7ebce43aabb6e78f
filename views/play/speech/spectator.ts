import type { Words } from "../../words/en.ts";

/** The words for a spectator: they name the player where the usual ones say "you". */
export function spectatorWords(w: Words, who = w.spectator.somebody): Words {
  const { importedBoard, won, gaveUp, abandoned, wasted } = w.spectator;
  return {
    ...w,
    origins: { ...w.origins, brought: importedBoard },
    say: { ...w.say, wasted: { ...w.say.wasted, ...wasted } },
    ending: {
      ...w.ending,
      won: (ms) => won(who, ms),
      gaveUp: gaveUp(who),
      abandoned: abandoned(who),
    },
  };
}
