import type { Words } from "../words/en.ts";
import type { Html } from "./html.ts";

/** Some text with a button that copies it. A page has one at most, and loads copy.js. */
export function Copyable(
  { w, text, label }: { w: Words; text: string; label: string },
): Html {
  return (
    <div class="share">
      <input readonly value={text} aria-label={label} />
      <button
        id="copy"
        type="button"
        class="with-script"
        data-done={w.ending.copied}
        data-failed={w.ending.notCopied}
      >
        {w.ending.copy}
      </button>
    </div>
  );
}
