// The token that carries a browser's cookies to the new address. It travels in
// a URL, which proxies log, so it is sealed for a key that only the new site has.
import { Buffer } from "node:buffer";
import { z } from "zod";

const cookiesSchema = z.object({ player: z.string(), settings: z.string() });
export type Cookies = z.infer<typeof cookiesSchema>;

const CURVE = { name: "ECDH", namedCurve: "P-256" };
/** Each key encrypts only one token, so a fixed IV is safe. */
const CIPHER = { name: "AES-GCM", length: 256, iv: new Uint8Array(12) };

const toBase64Url = (bytes: ArrayBuffer): string =>
  Buffer.from(bytes).toString("base64url");
const fromBase64Url = (text: string): Uint8Array<ArrayBuffer> =>
  new Uint8Array(Buffer.from(text, "base64url"));

type KeyPair = { readonly publicKey: string; readonly privateKey: string };

export async function newKeyPair(): Promise<KeyPair> {
  const { subtle } = crypto;
  const pair = await subtle.generateKey(CURVE, true, ["deriveKey"]);
  return {
    publicKey: toBase64Url(await subtle.exportKey("raw", pair.publicKey)),
    privateKey: toBase64Url(await subtle.exportKey("pkcs8", pair.privateKey)),
  };
}

/** The secret that either side gets from its own private key and the other's public one. */
async function secretOf(
  { publicKey, privateKey }: KeyPair,
): Promise<CryptoKey> {
  const { subtle } = crypto;
  const [theirs, ours] = await Promise.all([
    subtle.importKey("raw", fromBase64Url(publicKey), CURVE, false, []),
    subtle.importKey("pkcs8", fromBase64Url(privateKey), CURVE, false, [
      "deriveKey",
    ]),
  ]);
  const agreement = { name: CURVE.name, public: theirs };
  return subtle.deriveKey(agreement, ours, CIPHER, false, [
    "encrypt",
    "decrypt",
  ]);
}

/** Throws if `publicKey` is no key. */
export async function seal(
  cookies: Cookies,
  publicKey: string,
): Promise<string> {
  const own = await newKeyPair();
  const secret = await secretOf({ publicKey, privateKey: own.privateKey });
  const plain = new TextEncoder().encode(JSON.stringify(cookies));
  return `${own.publicKey}.${
    toBase64Url(await crypto.subtle.encrypt(CIPHER, secret, plain))
  }`;
}

/** Throws unless the token was sealed for this key, and is unchanged. */
export async function unseal(
  token: string,
  privateKey: string,
): Promise<Cookies> {
  const [publicKey, sealed = ""] = token.split(".");
  const secret = await secretOf({ publicKey, privateKey });
  const plain = await crypto.subtle.decrypt(
    CIPHER,
    secret,
    fromBase64Url(sealed),
  );
  return cookiesSchema.parse(JSON.parse(new TextDecoder().decode(plain)));
}
