import { ColumnPage, RECORD_STYLES } from "../parts/column-page.tsx";
import { Hidden } from "../parts/fields.tsx";
import type { Html } from "../parts/html.ts";
import type { Visitor } from "../parts/visitor.ts";
import type { Words } from "../words/en.ts";

export type SignOutRisk = keyof Words["devices"]["signOutRisks"];

/** Asks a player who has no recovery code whether to sign a browser out all the same. */
export function SignOutPage(
  { visitor, browser, risk }: {
    visitor: Visitor;
    browser: string;
    risk: SignOutRisk;
  },
): Html {
  const d = visitor.w.devices;
  const { question, warning } = d.signOutRisks[risk];
  return (
    <ColumnPage
      visitor={visitor}
      heading={question}
      styles={RECORD_STYLES}
      scripts={["echo"]}
    >
      <form class="card" method="post" action="/devices/sign-out">
        <p id="warning">{warning}</p>
        <Hidden values={{ browser }} />
        <div class="actions">
          <a
            class="button primary"
            href="/devices"
            autofocus
            aria-describedby="warning"
          >
            {d.staySignedIn}
          </a>
          <button type="submit" formaction="/devices/recovery">
            {d.make.recovery}
          </button>
          <button type="submit">{d.signOutAnyway}</button>
        </div>
      </form>
    </ColumnPage>
  );
}
