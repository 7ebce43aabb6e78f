// A game remembers which posts it has played, so that none is played twice.
import { createHash } from "node:crypto";

const KEPT_SENDERS = 8;

/** Identifies a batch of commands. A sender, such as one tab, numbers its batches. */
export type Receipt = readonly [
  sender: string,
  count: number,
  /** Set once it is played: how many moves the game had before it. */
  from?: number,
];

/**
 * The script's keys are `<sender>-<n>`. Any other key comes from a plain form,
 * which Back can send again with another cell, so the fields count as well.
 */
export function receiptFor(key: string, fields: readonly unknown[]): Receipt {
  const counted = key.match(/^(.+)-(\d{1,15})$/);
  const sender = counted ? counted[1] : JSON.stringify([key, ...fields]);
  // Hashed, so that a long key takes no more room in the record.
  const digest = createHash("sha256").update(sender).digest("base64url");
  return [digest.slice(0, 8), counted ? Number(counted[2]) : 0];
}

/** In a shared game the limit on senders is for each seat, so one player cannot push out another's. */
export function inSeat([sender, count]: Receipt, seat?: number): Receipt {
  return [seat === undefined ? sender : `${seat}/${sender}`, count];
}

function haveSameSeat(one: string, other: string): boolean {
  const seatOf = (sender: string): string => sender.replace(/[^/]*$/, "");
  return seatOf(one) === seatOf(other);
}

export function hasPlayed(
  senders: readonly Receipt[],
  receipt: Receipt,
): boolean {
  return senders.some(([name, count]) =>
    name === receipt[0] && count >= receipt[1]
  );
}

/** Where a batch's moves begin, if it was in its sender's latest recorded post. */
export function playedFrom(
  senders: readonly Receipt[],
  [sender, count]: Receipt,
): number | undefined {
  return senders.find((each) => each[0] === sender && each[1] === count)?.[2];
}

/** The senders in some receipts that have the same seat as this one. */
function namesIn(senders: readonly Receipt[], beside: string): string[] {
  return [...new Set(senders.map(([name]) => name))]
    .filter((name) => haveSameSeat(name, beside));
}

/** Whether so many senders have posted since `before` that this one may have been dropped. */
export function mayHaveForgotten(
  before: readonly Receipt[],
  after: readonly Receipt[],
  sender: string,
): boolean {
  const hasPosted = after.filter((receipt) => !hasPlayed(before, receipt));
  return namesIn(hasPosted, sender).length === KEPT_SENDERS;
}

/** Records the batches of one post, in place of their sender's earlier ones. */
export function withReceipts(
  senders: readonly Receipt[],
  ...batches: Receipt[]
): Receipt[] {
  const [[sender]] = batches;
  const others = namesIn(senders, sender).filter((name) => name !== sender);
  const dropped = [sender, ...others.slice(KEPT_SENDERS - 1)];
  return [...batches, ...senders.filter(([name]) => !dropped.includes(name))];
}
