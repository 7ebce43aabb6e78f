// A plain post is answered with a redirect, so its result travels in the address.
import { Buffer } from "node:buffer";
import { createHmac } from "node:crypto";
import { deflateRawSync, inflateRawSync } from "node:zlib";
import { z } from "zod";
import type { View } from "../../engine/rules/view.ts";
import type { Caller } from "../http/context.ts";

/** With the other headers, this must fit the 4 KB that nginx has for them. */
const MAX_PAYLOAD_BYTES = 2000;
const MAX_TEXT_BYTES = 64 * 1024;

const resultSchema = z.object({
  said: z.string(),
  cues: z.array(z.string()).optional(),
  undealt: z.int().optional(),
  /** The post ended the game. */
  isEnding: z.boolean().optional(),
  /** In a shared game: when it stops being news. */
  until: z.int().optional(),
});

/** The result of a plain post, on its way to the page that follows it. */
export type PostResult = z.infer<typeof resultSchema>;

/** Partners may move before the next page loads, so their game's result lasts for a time. */
const SHARED_RESULT_MS = 15_000;

/** The state of a game for which a result is true. */
export type GameVersion = {
  readonly id: string;
  /** Absent in a shared game, where it goes by the time. */
  readonly version?: number;
  readonly now: number;
};

export function gameVersionAt(
  id: string,
  { version, seating }: Pick<View, "version" | "seating">,
  now: number,
): GameVersion {
  return { id, version: seating ? undefined : version, now };
}

// Signed with the player's own secret, so that nobody's link can put words on
// the page, and for one version, so that an old address tells nothing of a
// board that has since been paused.
function signature(caller: Caller, at: GameVersion, payload: string): string {
  return createHmac("sha256", caller.token)
    .update([at.id, at.version, caller.w.tag, payload].join())
    .digest("base64url").slice(0, 12);
}

export function signResult(
  caller: Caller,
  at: GameVersion,
  flash: PostResult,
): string {
  const until = at.version === undefined
    ? at.now + SHARED_RESULT_MS
    : undefined;
  const payload = deflateRawSync(JSON.stringify({ ...flash, until })).toString(
    "base64url",
  );
  if (payload.length <= MAX_PAYLOAD_BYTES) {
    return `${payload}.${signature(caller, at, payload)}`;
  }
  // The end is kept, since it tells how the game stands.
  const { w } = caller;
  const half = [...flash.said].slice(flash.said.length / 2).join("");
  const said = "…" + half + w.space + w.say.untold;
  return signResult(caller, at, { ...flash, said, cues: undefined });
}

export function readSignedResult(
  caller: Caller,
  at: GameVersion,
  text = "",
): PostResult | undefined {
  const [payload, signed] = text.split(".");
  if (signed !== signature(caller, at, payload)) return undefined;
  try {
    const json = inflateRawSync(Buffer.from(payload, "base64url"), {
      maxOutputLength: MAX_TEXT_BYTES,
    }).toString();
    const result = resultSchema.parse(JSON.parse(json));
    return at.now < (result.until ?? Infinity) ? result : undefined;
  } catch {
    return undefined;
  }
}
