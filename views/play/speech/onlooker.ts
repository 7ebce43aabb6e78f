import type { Words } from "../../words/en.ts";

/** The catalogue for someone else's game, in which nothing is said of "you". */
export function wordsAbout(w: Words, who = w.onlooker.somebody): Words {
  const { brought, won, gaveUp, abandoned, wasted } = w.onlooker;
  return {
    ...w,
    origins: { ...w.origins, brought },
    say: { ...w.say, wasted: { ...w.say.wasted, ...wasted } },
    ending: {
      ...w.ending,
      won: (ms) => won(who, ms),
      gaveUp: gaveUp(who),
      abandoned: abandoned(who),
    },
  };
}
