import type { Words } from "../words/en.ts";
import type { Html } from "./html.ts";

type CopyableProps = {
  w: Words;
  id?: string;
  text: string;
  label: string;
  verb?: string;
};

/** Some text with a button that copies it. A page has one at most, and loads copy.js. */
export function Copyable(
  { w, id, text, label, verb = w.ending.copy }: CopyableProps,
): Html {
  return (
    <div class="share">
      <input id={id} readonly value={text} aria-label={label} />
      <button
        id="copy"
        type="button"
        class="with-script"
        data-done={w.ending.copied}
        data-failed={w.ending.notCopied}
      >
        {verb}
      </button>
    </div>
  );
}
