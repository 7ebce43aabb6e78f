import { randomBytes } from "node:crypto";
import { Hono } from "hono";
import { z } from "zod";
import { CODE_KINDS, MAX_WRONG_CODES } from "../../engine/accounts/browsers.ts";
import {
  type Account,
  type Browser,
  linkOf,
  loadAccount,
  signOutBrowser,
  writeAccount,
} from "../../store/accounts/accounts.ts";
import {
  countWrongCode,
  isCodeFresh,
  joinPlayer,
  playerOfCode,
  writeCode,
  wrongCodesFrom,
} from "../../store/accounts/codes.ts";
import { hasRecords } from "../../store/accounts/merge.ts";
import type { Transaction } from "../../store/database/transaction.ts";
import { CodePage } from "../../views/accounts/code.tsx";
import {
  DEVICE_NEWS,
  DevicesPage,
  JoinPage,
} from "../../views/accounts/devices.tsx";
import {
  SignOutPage,
  type SignOutRisk,
} from "../../views/accounts/sign-out.tsx";
import type { FormState } from "../../views/parts/fields.tsx";
import type { Words } from "../../views/words/en.ts";
import { startAfresh } from "../http/caller.ts";
import { type Ctx, type Env, runner, transact } from "../http/context.ts";
import { checkbox, checkedForm } from "../http/forms.ts";
import { clientOf } from "../http/limits.ts";
import { busy, Refused } from "../http/refusals.ts";
import { goTo, page } from "../http/replies.tsx";
import {
  backfillAndMerge,
  tryHousekeeping,
  updateRecords,
} from "../records/housekeeping.ts";
import { labelOf } from "./browser-label.ts";
import { codeFor, hashOfCode, slotOf } from "./codes.ts";

const joinForm = z.object({ code: z.string().default(""), confirm: checkbox });
const signOutForm = z.object({
  browser: z.string(),
  /** If the records could be lost by it, the player is to be asked first. */
  ask: checkbox,
});

function thisBrowser(c: Ctx, tx: Transaction): Browser {
  const label = labelOf(c.req.header("User-Agent"));
  return { id: c.get("caller").browser, label, linkedAt: tx.now };
}

async function showDevices(
  c: Ctx,
  form: FormState,
  status?: 400 | 413 | 429,
): Promise<Response> {
  const visitor = c.get("caller");
  const { name, merging } = await updateRecords(c);
  const facts = await transact(c, async (tx) => {
    const account = await loadAccount(tx, visitor.player);
    return {
      browsers: (account?.browsers ?? [])
        .map((each) => ({ ...each, isThis: each.id === visitor.browser })),
      hasRecoveryCode: account?.recovery !== undefined,
      hasRecords: await hasRecords(tx, visitor.player),
    };
  });
  const done = DEVICE_NEWS.find((each) => each === c.req.query("done"));
  const isAsking = status !== undefined || Boolean(form.values.code);
  const View = isAsking ? JoinPage : DevicesPage;
  return page(
    c,
    <View
      done={done === "joined" && merging ? "merging" : done}
      {...{ visitor, form, name }}
      {...facts}
    />,
    status,
  );
}

type JoinRefusal = keyof Words["devices"]["refused"];

/** Joins the caller to a code's player, and gives that player or the reason why not. */
function joinBy(
  c: Ctx,
  { code, confirm }: z.infer<typeof joinForm>,
): Promise<{ into: string } | { why: JoinRefusal }> {
  const { browser } = c.get("caller");
  const isLimited = c.get("services").rateLimit;
  const [hash, slot] = [hashOfCode(code), slotOf(clientOf(c).address)];
  let tried: string | undefined;
  return runner(c)(async (tx) => {
    const { player: from } = await linkOf(tx, browser);
    if (!from) throw busy();
    // A commit that was applied but reported failure has used up the code.
    if (from === tried) return { into: from };
    if (code.trim() === "") return { why: "empty" };
    if (
      isLimited && (await wrongCodesFrom(tx, slot)).wrong >= MAX_WRONG_CODES
    ) {
      return { why: "guesses" };
    }
    const into = await playerOfCode(tx, hash);
    if (!into) {
      if (isLimited) await countWrongCode(tx, slot);
      return { why: from === browser ? "code" : "codeButLinked" };
    }
    if (into === from) return { why: "own" };
    if (!confirm && await hasRecords(tx, from)) return { why: "confirm" };
    await joinPlayer(tx, thisBrowser(c, tx), { from, into, hash });
    tried = into;
    return { into };
  });
}

/** What signing a browser out puts at risk, for a player with no recovery code. */
function riskOfSigningOut(
  c: Ctx,
  account: Account | undefined,
  browser: string,
): SignOutRisk | undefined {
  const ids = account?.browsers.map(({ id }) => id) ?? [];
  if (account?.recovery || ids.length < 2) return undefined;
  if (!ids.includes(browser)) return undefined;
  if (browser === c.get("caller").browser) return "thisBrowser";
  return ids.length === 2 ? "lastOther" : undefined;
}

export const deviceRoutes = new Hono<Env>()
  .get(
    "/devices",
    (c) => showDevices(c, { values: { code: c.req.query("code") } }),
  )
  .post("/devices", checkedForm(joinForm, showDevices), async (c) => {
    const values = c.req.valid("form");
    const joined = await joinBy(c, values);
    if ("why" in joined) {
      const { why } = joined;
      const mistake = {
        field: why === "confirm" ? why : "code",
        sentence: c.get("caller").w.devices.refused[why],
      };
      return showDevices(c, { values, mistake }, why === "guesses" ? 429 : 400);
    }
    // The join has taken effect, whatever becomes of the merge.
    await tryHousekeeping(c, () => backfillAndMerge(c, joined.into));
    return goTo(c, "/devices?done=joined");
  })
  .post(
    "/devices/sign-out",
    checkedForm(signOutForm, showDevices),
    async (c) => {
      const { browser, ask } = c.req.valid("form");
      const caller = c.get("caller");
      // A browser that left before its merge had finished would take records along.
      await backfillAndMerge(c, caller.player);
      const outcome = await runner(c)(async (tx) => {
        const account = await loadAccount(tx, caller.player);
        const ids = account?.browsers.map(({ id }) => id) ?? [];
        if (
          !account || !ids.includes(browser) || !ids.includes(caller.browser)
        ) {
          return "done";
        }
        if (ids.length === 1) return "only";
        if (ask && riskOfSigningOut(c, account, browser)) return "ask";
        const rest = signOutBrowser(tx, account, browser);
        await writeAccount(tx, caller.player, rest);
        return "done";
      });
      if (outcome === "only") {
        throw new Refused(409, (w) => w.devices.lastBrowser);
      }
      if (outcome === "ask") {
        return goTo(c, `/devices/sign-out?browser=${browser}`);
      }
      if (browser !== caller.browser) return goTo(c, "/devices?done=signedOut");
      startAfresh(c);
      return goTo(c, "/devices?done=left");
    },
  )
  .get("/devices/sign-out", async (c) => {
    const visitor = c.get("caller");
    const browser = c.req.query("browser") ?? "";
    const account = await transact(c, (tx) => loadAccount(tx, visitor.player));
    const risk = riskOfSigningOut(c, account, browser);
    if (!risk) return goTo(c, "/devices");
    return page(c, <SignOutPage {...{ visitor, browser, risk }} />);
  });

for (const kind of CODE_KINDS) {
  deviceRoutes.post(`/devices/${kind}`, async (c) => {
    const { token, player } = c.get("caller");
    const nonce = randomBytes(12).toString("hex");
    const hash = hashOfCode(codeFor(token, kind, nonce));
    await transact(
      c,
      (tx) => writeCode(tx, player, thisBrowser(c, tx), kind, hash),
    );
    return goTo(c, `/devices/${kind}?made=${nonce}`);
  }).get(`/devices/${kind}`, async (c) => {
    const visitor = c.get("caller");
    const code = codeFor(visitor.token, kind, c.req.query("made") ?? "");
    if (
      !await transact(
        c,
        (tx) => isCodeFresh(tx, visitor.player, hashOfCode(code)),
      )
    ) {
      return goTo(c, `/devices?done=${kind}Gone`);
    }
    const link = `${visitor.origin}/devices?code=${code}`;
    return page(c, <CodePage {...{ visitor, kind, code, link }} />);
  });
}
