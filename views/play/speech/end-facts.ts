import { dailyEndWords } from "../../daily/speech.ts";
import { sentences } from "../../parts/sentences.ts";
import { rankWords } from "../../records/speech.ts";
import type { Words } from "../../words/en.ts";
import type { EndFacts } from "../end-panel.tsx";

/** What an ending has earned: a rank, a streak, or another try at the daily board. */
export function endFactsWords(w: Words, facts?: EndFacts): string {
  return sentences(w, [
    rankWords(w, facts?.entry),
    dailyEndWords(w, facts?.daily),
  ]);
}
