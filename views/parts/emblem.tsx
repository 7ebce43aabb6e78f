import type { Html } from "./html.ts";
import { Icon } from "./icon.tsx";

const ICONS: Record<string, string | undefined> = { "*": "mine", F: "flag" };

/** A row of cells as an ornament. Besides digits: `*` a mine, `F` a flag, `#` hidden, `.` blank. */
export function Emblem({ signs }: { signs: string }): Html {
  return (
    <div class="emblem" aria-hidden="true">
      {[...signs].map((sign) => (
        // The style sheet draws the digit, so that a text browser shows nothing.
        <span data-sign={sign} data-digit={/\d/.test(sign) ? sign : undefined}>
          {ICONS[sign] && <Icon name={ICONS[sign]} />}
        </span>
      ))}
    </div>
  );
}
