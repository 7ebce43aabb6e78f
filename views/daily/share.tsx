// The result to share. It tells how far each try got, and nothing of where.
import { isoDate } from "../../engine/daily/dates.ts";
import { type Day, isEarned, type TryEnding } from "../../engine/daily/day.ts";
import type { Html } from "../parts/html.ts";
import { titleFrom } from "../parts/sentences.ts";
import type { Words } from "../words/en.ts";
import { type DailyFacts, pathOfDay } from "./facts.ts";

const ROW_LENGTH = 10;

function rowOf({ result, percent }: TryEnding): string {
  if (result !== "lost") {
    return (result === "won" ? "🟩" : "🟨").repeat(ROW_LENGTH);
  }
  const done = Math.min(Math.floor(percent * ROW_LENGTH / 100), ROW_LENGTH - 1);
  return "🟩".repeat(done) + "💥" + "⬜".repeat(ROW_LENGTH - done - 1);
}

function shareLines(w: Words, facts: DailyFacts, played: Day): string[] {
  const { day, today, streak, origin } = facts;
  const say = w.daily.shared;
  const endings = played.tries.flatMap(({ ending }) => ending ?? []);
  const { result, elapsedMs, percent } = endings[endings.length - 1];
  const isInStreak = isEarned(played) && day >= today - 1 && streak.days > 1;
  return [
    `${w.title} ${isoDate(day)}`,
    ...endings.map(rowOf),
    titleFrom([
      say[result](w.units.margin(elapsedMs), w.format.percent(percent / 100)),
      isInStreak && say.streak(streak.days),
    ]),
    origin + pathOfDay(day, today),
  ];
}

/** The text, which can be copied by hand where there is no script. */
export function ShareText(
  { w, facts }: { w: Words; facts: DailyFacts },
): Html | null {
  if (!facts.played?.tries[0].ending) return null;
  const lines = shareLines(w, facts, facts.played);
  return (
    <textarea
      id="share"
      readonly
      rows={lines.length}
      aria-label={w.daily.toShare}
    >
      {lines.join("\n")}
    </textarea>
  );
}

/** share.js opens the device's share sheet with the text, or else copies it. */
export function ShareButton(
  { w, isMain }: { w: Words; isMain: boolean },
): Html {
  return (
    <button
      id="share-result"
      type="button"
      class={isMain ? "primary with-script" : "with-script"}
      data-copied={w.daily.copiedLabel}
      data-done={w.daily.copied}
      data-failed={w.ending.notCopied}
    >
      {w.daily.share}
    </button>
  );
}
