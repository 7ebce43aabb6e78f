import { MATCH_STARTS } from "../../../engine/matches/match.ts";
import { GridChoice } from "../../parts/classic-choices.tsx";
import {
  type FormState,
  Hidden,
  LevelChoice,
  textOf,
} from "../../parts/fields.tsx";
import type { Html } from "../../parts/html.ts";
import type { Words } from "../../words/en.ts";

/** For a race on a new board, or on the board of `game`. */
export function RaceForm({ w, form }: { w: Words; form: FormState }): Html {
  const r = w.race;
  const game = textOf(form, "game");
  if (game) {
    return (
      <>
        <Hidden values={{ game }} />
        <p class="note">{r.challengeAbout + w.space + r.rule}</p>
        <div class="actions">
          <button type="submit" class="primary">{r.challenge}</button>
        </div>
      </>
    );
  }
  return (
    <>
      <div class="inline">
        <LevelChoice w={w} form={form} label={w.settings.level} />
        <GridChoice w={w} form={form} />
      </div>
      <p class="note">{r.about + w.space + r.rule}</p>
      <div class="levels">
        {MATCH_STARTS.map((start) => (
          <button
            type="submit"
            name="start"
            value={start}
            class={start === "together" ? "primary" : undefined}
          >
            <strong>{r.starts[start]}</strong>{" "}
            <span>{r.startsAbout[start]}</span>
          </button>
        ))}
      </div>
    </>
  );
}
