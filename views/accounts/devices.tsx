import type { CodeKind } from "../../engine/accounts/browsers.ts";
import { ColumnPage, RECORD_STYLES } from "../parts/column-page.tsx";
import {
  Checkbox,
  FieldMistake,
  type FormState,
  Hidden,
  mistakeAttributes,
  textOf,
} from "../parts/fields.tsx";
import { HtmlTable } from "../parts/html-table.tsx";
import type { Html } from "../parts/html.ts";
import type { Visitor } from "../parts/visitor.ts";

export const DEVICE_NEWS = [
  "joined",
  "merging",
  "signedOut",
  "left",
  "pairingGone",
  "recoveryGone",
] as const;

type LinkedBrowser = {
  id: string;
  label: string;
  linkedAt: number;
  isThis: boolean;
};

type DevicesProps = {
  visitor: Visitor;
  form: FormState;
  done?: typeof DEVICE_NEWS[number];
  /** The player's name, if they have given one. */
  name?: string;
  browsers: readonly LinkedBrowser[];
  hasRecoveryCode: boolean;
  /** This browser's player has records, which joining would merge. */
  hasRecords: boolean;
};

export function CodeButton(
  { kind, label }: { kind: CodeKind; label: string },
): Html {
  return (
    <form method="post" action={`/devices/${kind}`}>
      <button type="submit">{label}</button>
    </form>
  );
}

export function DevicesPage(props: DevicesProps): Html {
  const { visitor, done, name, browsers, hasRecoveryCode } = props;
  const { w } = visitor;
  const d = w.devices;
  return (
    <ColumnPage
      visitor={visitor}
      heading={d.title}
      news={done && d.news[done]}
      styles={RECORD_STYLES}
      scripts={["echo"]}
    >
      {done && (
        <p class="done">
          <span id="done">
            {d.news[done]}
            {done === "joined" && name && (
              <>
                {w.space}
                {d.nameIs.before}
                <bdi>{name}</bdi>
                {d.nameIs.after}
              </>
            )}
          </span>{" "}
          <a href="/" autofocus aria-describedby="done">{w.goodbye.play}</a>
        </p>
      )}
      <section class="card">
        <h2>{d.headings.pairing}</h2>
        <p>{d.about}</p>
        <CodeButton kind="pairing" label={d.make.pairing} />
      </section>
      {/* The merge is explained on the next page, once a code is given. */}
      <JoinForm {...props} hasRecords={false} />
      <section id="recovery" class="card">
        <h2>{d.headings.recovery}</h2>
        <p>{hasRecoveryCode ? d.recoveryHeld : d.recoveryAbout}</p>
        <CodeButton
          kind="recovery"
          label={hasRecoveryCode ? d.replace : d.make.recovery}
        />
      </section>
      {browsers.length > 1 && (
        <Browsers
          visitor={visitor}
          browsers={browsers}
        />
      )}
    </ColumnPage>
  );
}

/** The page that a pairing link opens. It also shows a refused code again. */
export function JoinPage(props: DevicesProps): Html {
  const { visitor, form } = props;
  const { title } = visitor.w.devices;
  return (
    <ColumnPage
      visitor={visitor}
      heading={title}
      form={form}
      fields={props.hasRecords ? ["code", "confirm"] : ["code"]}
      styles={RECORD_STYLES}
      scripts={["echo"]}
    >
      <JoinForm {...props} />
      <a href="/devices">{visitor.w.devices.more}</a>
    </ColumnPage>
  );
}

function JoinForm({ visitor: { w }, form, hasRecords }: DevicesProps): Html {
  const d = w.devices;
  return (
    <form id="join" class="card" method="post" action="/devices">
      <h2>{d.joinTitle}</h2>
      <p>{d.joinAbout}</p>
      <FieldMistake form={form} of={["code"]} />
      <label class="field">
        {d.code}
        <input
          name="code"
          value={textOf(form, "code")}
          required
          autocomplete="off"
          autocapitalize="characters"
          spellcheck={false}
          {...mistakeAttributes(form, "code")}
        />
      </label>
      {hasRecords && (
        <>
          <p>{d.hasRecords}</p>
          <FieldMistake form={form} of={["confirm"]} />
          <Checkbox form={form} name="confirm" label={d.confirm} />
        </>
      )}
      <div class="actions">
        <button type="submit" class="primary">{d.join}</button>
      </div>
    </form>
  );
}

function Browsers(
  { visitor: { w, settings }, browsers }: {
    visitor: Visitor;
    browsers: readonly LinkedBrowser[];
  },
): Html {
  const d = w.devices;
  return (
    <form class="card" method="post" action="/devices/sign-out">
      <h2>{d.linked}</h2>
      <Hidden values={{ ask: true }} />
      <HtmlTable headings={[d.browser, d.since, d.signOut]}>
        {browsers.map(({ id, label, linkedAt, isThis }, i) => (
          <tr>
            <th scope="row" id={`browser-${i}`}>
              {label || d.browser} {isThis && <mark>{d.thisOne}</mark>}
            </th>
            <td>{w.format.date(linkedAt, settings.time_zone)}</td>
            <td>
              <button
                type="submit"
                name="browser"
                value={id}
                aria-describedby={`browser-${i}`}
              >
                {d.signOut}
              </button>
            </td>
          </tr>
        ))}
      </HtmlTable>
      <p class="note">{d.linkedNote}</p>
    </form>
  );
}
