import type { CodeKind } from "../../engine/accounts/browsers.ts";
import { ColumnPage, RECORD_STYLES } from "../parts/column-page.tsx";
import type { Html } from "../parts/html.ts";
import { QrCode } from "../parts/qr-code.tsx";
import type { Visitor } from "../parts/visitor.ts";

type CodeProps = {
  visitor: Visitor;
  kind: CodeKind;
  code: string;
  link: string;
};

/** A code that has just been made. */
export function CodePage({ visitor, kind, code, link }: CodeProps): Html {
  const d = visitor.w.devices;
  return (
    <ColumnPage
      visitor={visitor}
      heading={d.headings[kind]}
      styles={RECORD_STYLES}
      scripts={["echo"]}
    >
      <section class="card shown-code">
        <p id="code" translate="no" data-value={code}>{code}</p>
        <p id="use">{d.use[kind]}</p>
        {kind === "pairing" && (
          <>
            <QrCode link={link} label={d.qr} />
            <a href={link}>{link}</a>
          </>
        )}
        <p class="note">{d.secret}</p>
        <p id="spelt" hidden>{[...code].join(" ")}</p>
        {/* Orca does not read a link that has the focus as a page loads. */}
        <form action="/devices">
          <button type="submit" autofocus aria-describedby="spelt use">
            {d.finished}
          </button>
        </form>
      </section>
    </ColumnPage>
  );
}
