// The codes that people read off one browser and type into another.
import { createHash, createHmac } from "node:crypto";
import type { CodeKind } from "../../engine/accounts/browsers.ts";
import { hashOf } from "../http/caller.ts";

/** Crockford's letters: none can be taken for another, or for a digit. */
const ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";

/** At 5 bits a character. A pairing code lives minutes, a recovery code for good. */
const LENGTHS: Record<CodeKind, number> = { pairing: 8, recovery: 20 };

/**
 * A code as it is shown. It is worked out from the browser's secret and a random
 * nonce, so that its page can be reloaded though neither the database nor the address has it.
 */
export function codeFor(token: string, kind: CodeKind, nonce: string): string {
  const bytes = createHmac("sha256", token).update(`${kind} ${nonce}`).digest();
  return [...bytes.subarray(0, LENGTHS[kind])]
    .map((byte) => ALPHABET[byte % ALPHABET.length]).join("")
    .replace(/.{4}(?!$)/g, "$&-");
}

/** The hash of a code, however it was typed. A pairing link will do as well. */
export function hashOfCode(typed: string): string {
  const code = typed.replace(/^.*[?&]code=/s, "").normalize("NFKC")
    .toUpperCase()
    .replace(/[\s\p{Pd}\p{Cf}−]/gu, "").replace(/O/g, "0").replace(
      /[IL]/g,
      "1",
    );
  return hashOf(`code ${code}`);
}

/** Many addresses share each slot, so that the database identifies none of them. */
export function slotOf(address: string): number {
  return createHash("sha256").update(address).digest().readUInt16BE();
}
