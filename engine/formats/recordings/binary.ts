// Tells the binary formats apart, by their content.
import { resemblesMbf, runsOnAsMvf } from "../mbf.ts";
import { namesArbiter, readAvf, startsLikeAvf } from "./avf.ts";
import { readEvf, startsLikeEvf } from "./evf.ts";
import { problemFrom, type Recording, Unreadable } from "./recording.ts";
import { readRmv, RMV_SIGNATURE } from "./rmv.ts";

/** Nothing if the bytes are in none of the formats. Throws `Unreadable`. */
export function readBinaryGame(bytes: Uint8Array): Recording | undefined {
  const start = String.fromCharCode(...bytes.subarray(0, 4));
  if (start === RMV_SIGNATURE) return readRmv(bytes);
  if (start.startsWith("\x11M")) throw new Unreadable({ kind: "mvf" });
  if (startsLikeAvf(bytes) && namesArbiter(bytes)) return readAvf(bytes);
  if (startsLikeEvf(bytes)) {
    try {
      return readEvf(bytes);
    } catch (error) {
      // Without a signature, a damaged EVF may as well be a damaged MBF.
      if (!resemblesMbf(bytes)) throw error;
    }
  }
  if (runsOnAsMvf(bytes)) throw new Unreadable({ kind: "mvf" });
  return undefined;
}

/** Whether the bytes are sound as an AVF, up to a point before its last lines. */
export function isCutAvf(bytes: Uint8Array): boolean {
  try {
    if (startsLikeAvf(bytes)) readAvf(bytes);
    return false;
  } catch (error) {
    return problemFrom(error).problem.kind === "bad-recording";
  }
}
