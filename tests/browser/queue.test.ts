// The script's queue, which needs no browser.
import * as fc from "fast-check";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import {
  MAX_BATCH_INPUTS,
  MAX_BATCHES,
  MAX_POSTS,
  MIN_TIMEOUT_MS,
  Queue,
} from "../../static/js/queue.js";

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

const nameOf = (input) => input.command ?? "restart";
const RESTART = { restart: {} };

/** A queue, with all that it has asked of its page. */
function watched(sender = "tab") {
  const page = { posts: [], aborted: [], shown: [], notice: "" };
  const queue = new Queue(sender, {
    send(post) {
      page.posts.push(post);
      return () => page.aborted.push(post);
    },
    show: (reply, { inputs, heard }) =>
      page.shown.push({ reply, inputs: inputs.map(nameOf), heard }),
    notify: (notice) => page.notice = notice,
  });
  return Object.assign(page, {
    queue,
    add: (...commands) => commands.forEach((command) => queue.add({ command })),
    /** Each post, as its batches between bars. */
    sent: () =>
      page.posts.map(({ batches }) =>
        batches.map(({ inputs }) => inputs.map(nameOf).join(" ")).join("|")
      ),
  });
}

test("each input is posted at once, with those that have had no answer", () => {
  const { queue, add, sent, posts } = watched();
  expect(queue.state).toBe("idle");
  add("a", "b");
  queue.answered(posts[0]);
  add("c");
  expect(sent()).toEqual(["a", "a|b", "b|c"]);
  expect(queue.state).toBe("sending");
  queue.answered(posts[2]);
  expect(queue.state).toBe("idle");
});

test("a reply tells only what is new, and one that was overtaken is dropped", () => {
  const { queue, add, posts, shown } = watched();
  add("a", "b", "c");
  for (const i of [1, 0, 2]) queue.answered(posts[i], i);
  expect(shown).toEqual([
    { reply: 1, inputs: ["a", "b"], heard: 0 },
    { reply: 2, inputs: ["c"], heard: 2 },
  ]);
});

test("past five batches, inputs gather until one is answered", () => {
  const { queue, add, sent, posts } = watched();
  add(..."abcdefg");
  expect(sent()).toHaveLength(5);
  queue.answered(posts[0]);
  expect(sent().at(-1)).toBe("b|c|d|e|f g");
});

test.for([
  { command: "x", isTyped: true },
  { command: "x", seen: "3" },
  { command: "pause" },
  { command: "undo" },
])("%j travels alone", (input) => {
  const { queue, add, sent, posts } = watched();
  add("a");
  queue.add(input);
  add("b");
  for (const i of [0, 1]) queue.answered(posts[i]);
  expect(sent()).toEqual(["a", input.command, "b"]);
});

test("a restart waits for the old game's moves, and the new game's do not wait for it", () => {
  const { queue, add, sent, posts } = watched();
  add("a");
  queue.add(RESTART);
  expect(sent()).toEqual(["a"]);
  queue.answered(posts[0]);
  add("b");
  expect(sent()).toEqual(["a", "restart", "restart|b"]);
});

test("a restart without a move gives way to the next", () => {
  const { queue, posts, shown } = watched();
  queue.add(RESTART);
  queue.add(RESTART);
  for (const i of [0, 1]) queue.answered(posts[i], i);
  expect(shown).toEqual([{ reply: 1, inputs: ["restart"], heard: 0 }]);
});

test("a failure goes unnoticed while a later post carries its batches", () => {
  const page = watched();
  page.add("a", "b");
  page.queue.failed(page.posts[0], "offline");
  expect({ state: page.queue.state, notice: page.notice })
    .toEqual({ state: "sending", notice: "" });
});

test("a failed post goes again after ever longer pauses, up to two seconds", () => {
  const page = watched();
  page.add("a");
  const pauses = Array.from({ length: 7 }, () => {
    page.queue.failed(page.posts.at(-1), "offline");
    expect(page.queue.state).toBe("retrying");
    const from = Date.now();
    vi.advanceTimersToNextTimer();
    return Date.now() - from;
  });
  expect(pauses).toEqual([100, 200, 400, 800, 1600, 2000, 2000]);
  expect(page.notice).toBe("offline");
  page.queue.answered(page.posts.at(-1));
  expect(page.notice).toBe("");
});

test("a slow post is joined by a copy, and may still answer", () => {
  const page = watched();
  page.add("a");
  vi.advanceTimersByTime(MIN_TIMEOUT_MS);
  expect({ sent: page.sent(), notice: page.notice, aborted: page.aborted })
    .toEqual({ sent: ["a", "a"], notice: "slow", aborted: [] });
  page.queue.answered(page.posts[0]);
  expect(page.shown).toHaveLength(1);
  vi.runAllTimers();
  expect(page.aborted).toEqual([page.posts[1]]);
});

test("the next page takes over what is unanswered, under the old numbers", () => {
  const [first, next] = [watched("first"), watched("next")];
  first.add("a", "b");
  const handedOver = JSON.parse(JSON.stringify(first.queue.close()));
  first.add("ignored");
  vi.runAllTimers();
  expect(first.sent()).toEqual(["a", "a|b"]);

  next.queue.resume(handedOver);
  next.add("c");
  next.queue.answered(next.posts[0]);
  expect(next.posts.map(({ batches }) => batches.at(-1))).toMatchObject([
    { sender: "first", count: 2 },
    { sender: "next", count: 1 },
  ]);
});

test("a post that an earlier page has overtaken counts as answered", () => {
  const { queue, add, posts } = watched();
  add("a", "b");
  queue.overtaken(posts[0]);
  expect(queue.inputs).toHaveLength(2);
  queue.overtaken(posts[1]);
  expect(queue.state).toBe("idle");
});

const STEPS = [
  ...Array(4).fill("click"),
  ...Array(3).fill("reach the server"),
  ...Array(3).fill("reply"),
  "burst",
  "type",
  "fail",
  "wait",
];

test("whatever the link does, each input is played once and told once, in order", () => {
  const step = fc.tuple(fc.constantFrom(...STEPS), fc.nat());
  const steps = fc.array(step, { maxLength: 150, size: "max" });
  fc.assert(
    fc.property(steps, (chosen) => {
      vi.clearAllTimers();
      const { queue, posts, aborted, shown } = watched();
      const [made, played] = [[], []];
      const [replies, ended] = [new Map(), new Set()];
      let highest = 0;
      const inFlight = () =>
        posts.filter((post) => !ended.has(post) && !aborted.includes(post));
      function add(input = {}) {
        made.push(`move ${made.length}`);
        queue.add({ ...input, command: made.at(-1) });
      }
      function serve(post) {
        const isOvertaken = post.batches.at(-1).count < highest;
        const told = post.batches.map(({ inputs }) => inputs.map(nameOf));
        replies.set(post, isOvertaken ? undefined : told);
        for (const [i, { count }] of post.batches.entries()) {
          if (count > highest) played.push(...told[i]);
          highest = Math.max(highest, count);
        }
      }
      function reply(post) {
        ended.add(post);
        if (replies.get(post)) queue.answered(post, replies.get(post));
        else queue.overtaken(post);
      }

      for (const [name, n] of chosen) {
        const pick = (list) => list[n % list.length];
        const post = pick(inFlight());
        if (name === "click") add();
        if (name === "type") add({ isTyped: true });
        if (name === "burst") { for (let i = n % 60; i > 0; i--) add(); }
        if (name === "wait") vi.advanceTimersByTime(n % 4000);
        // Also one that has failed, or has been there before.
        if (name === "reach the server" && posts[0]) {
          serve(pick(posts.slice(-8)));
        }
        if (name === "reply" && replies.has(post)) reply(post);
        if (name === "fail" && post) {
          ended.add(post);
          queue.failed(post, "offline");
        }
        expect(inFlight().length).toBeLessThanOrEqual(MAX_POSTS);
        expect(queue.state === "idle").toBe(queue.inputs.length === 0);
      }
      for (let tries = 0; queue.state !== "idle"; tries++) {
        expect(tries).toBeLessThan(1000);
        const post = inFlight().at(-1);
        if (post) {
          serve(post);
          reply(post);
        } else vi.advanceTimersToNextTimer();
      }

      expect(played).toEqual(made);
      expect(shown.flatMap(({ reply, heard }) => reply.slice(heard).flat()))
        .toEqual(made);
      for (const { batches } of posts) {
        expect(batches.length).toBeLessThanOrEqual(MAX_BATCHES);
        const sizes = batches.map(({ inputs }) => inputs.length);
        expect(Math.max(...sizes)).toBeLessThanOrEqual(MAX_BATCH_INPUTS);
      }
    }),
    { seed: 1, numRuns: 200 },
  );
});
