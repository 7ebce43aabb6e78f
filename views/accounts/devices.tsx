import type { CodeKind } from "../../engine/accounts/browsers.ts";
import {
  Checkbox,
  type FormState,
  Hidden,
  mistakeAttributes,
  MistakeNote,
  textOf,
} from "../parts/fields.tsx";
import { HtmlTable } from "../parts/html-table.tsx";
import type { Html } from "../parts/html.ts";
import { Page } from "../parts/page.tsx";
import type { Visitor } from "../parts/visitor.ts";
import { RECORD_STYLES } from "../records/records-heading.tsx";
import type { Words } from "../words/en.ts";

export const DEVICE_NEWS = [
  "joined",
  "merging",
  "signedOut",
  "left",
  "pairingGone",
  "recoveryGone",
] as const;

type Linked = { id: string; label: string; linkedAt: number; isThis: boolean };

type DevicesProps = {
  visitor: Visitor;
  form: FormState;
  done?: typeof DEVICE_NEWS[number];
  /** The player's name, if they have given one. */
  name?: string;
  browsers: readonly Linked[];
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
    <Page
      visitor={visitor}
      title={done ? `${d.news[done]} ${d.title}` : d.title}
      styles={RECORD_STYLES}
      scripts={["echo"]}
    >
      <div class="column">
        <h1>{d.title}</h1>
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
            <a href="/" autofocus aria-describedby="done">{w.goodbye.back}</a>
          </p>
        )}
        <section class="card">
          <h2>{d.headings.pairing}</h2>
          <p>{d.about}</p>
          <CodeButton kind="pairing" label={d.make.pairing} />
        </section>
        {/* A merge is explained once there is a code to merge by. */}
        <JoinForm {...props} hasRecords={false} />
        <section id="recovery" class="card">
          <h2>{d.headings.recovery}</h2>
          <p>{hasRecoveryCode ? d.recoveryHeld : d.recoveryAbout}</p>
          <CodeButton
            kind="recovery"
            label={hasRecoveryCode ? d.replace : d.make.recovery}
          />
        </section>
        {browsers.length > 1 && <Browsers w={w} browsers={browsers} />}
      </div>
    </Page>
  );
}

/** Where a pairing link leads, and a refused code comes back. */
export function JoinPage(props: DevicesProps): Html {
  const { visitor, form } = props;
  const { title } = visitor.w.devices;
  return (
    <Page
      visitor={visitor}
      title={form.mistake ? `${form.mistake.sentence} ${title}` : title}
      styles={RECORD_STYLES}
      scripts={["echo"]}
    >
      <div class="column">
        <h1>{title}</h1>
        <MistakeNote form={form} />
        <JoinForm {...props} />
        <a href="/devices">{visitor.w.devices.more}</a>
      </div>
    </Page>
  );
}

function JoinForm({ visitor: { w }, form, hasRecords }: DevicesProps): Html {
  const d = w.devices;
  return (
    <form class="card" method="post" action="/devices">
      <h2>{d.joinTitle}</h2>
      <p>{d.joinAbout}</p>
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
  { w, browsers }: { w: Words; browsers: readonly Linked[] },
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
            <td>{w.format.date(linkedAt)}</td>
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
