import type { Lesson } from "../../engine/rules/source.ts";
import type { Html } from "../parts/html.ts";
import type { Words } from "../words/en.ts";

/**
 * Each lesson's idea on a whole small board. A digit is a number, and `a` to `c`
 * are 1 to 3 highlighted. `.` is hidden, `F` a flag, `*` a provable mine, `o`
 * provably safe, `s` shared, and `h` and `l` are at higher and lower risk.
 */
export const PICTURES: Record<Lesson, { rows: string; mines?: number }> = {
  number: { rows: "a*o 11a" },
  flag: { rows: "FbF 121" },
  chord: { rows: "1Fo 1ao" },
  "one-one": { rows: "sso. aao." },
  "one-two": { rows: "oss*. 1ab22" },
  "one-two-one": { rows: "o*o*o 1aba1" },
  "one-two-two-one": { rows: "o**o abba" },
  reduce: { rows: "oss*. 2bc22 1F100" },
  overlap: { rows: "oss* 1ac*" },
  suppose: { rows: "0as abs sso" },
  count: { rows: "aso sso", mines: 1 },
  guess: { rows: "ahll hhll", mines: 2 },
};

const LOOKS = { o: "safe", s: "shared", h: "high", l: "low" } as const;

function cellOf(
  w: Words,
  sign: string,
): { state: string; look?: string; name: string } {
  const { states } = w.cell;
  if (sign === "0") return { state: sign, name: states.blank };
  if (/\d/.test(sign)) return { state: sign, name: sign };
  if (/[a-c]/.test(sign)) {
    const state = String("abc".indexOf(sign) + 1);
    return { state, look: "basis", name: state };
  }
  if (sign === "F") return { state: "flag", name: states.flag };
  if (sign === "*") return { state: "mine", look: "mine", name: states.mine };
  const look = LOOKS[sign as keyof typeof LOOKS];
  return {
    state: "hidden",
    look,
    name: w.learn.picture[look] ?? states.hidden,
  };
}

export function Picture({ w, of }: { w: Words; of: Lesson }): Html {
  const { rows: drawn, mines } = PICTURES[of];
  const rows = drawn.split(" ").map((row) =>
    [...row].map((sign) => cellOf(w, sign))
  );
  const spoken = rows.map((row, i) =>
    w.say.row(String(i + 1), row.map(({ name }) => name).join(w.comma))
  );
  return (
    <figure class="picture">
      <div role="img" aria-label={spoken.join(w.space)}>
        {rows.map((row) => (
          <div>
            {row.map(({ state, look }) => (
              <span data-state={state} data-look={look}>
                {/\d/.test(state) ? state : "#"}
              </span>
            ))}
          </div>
        ))}
      </div>
      {mines && <figcaption class="note">{w.say.minesLeft(mines)}</figcaption>}
    </figure>
  );
}

/** The style sheets of a page with pictures. */
export const PICTURE_STYLES = ["pages", "board", "cells", "learn"];
