// Gets every input played once and in order, over a link that may delay, lose,
// repeat or reorder anything. It knows nothing of the page.
//
// Inputs are put into numbered batches. A batch is posted at once, together
// with those before it that have had no answer. The server skips the batches
// that it has played, so the reply to a post answers all that the post carried.

/** How many batches a post carries at most. `MAX_EARLIER` on the server is one less. */
export const MAX_BATCHES = 5;
/** So that a full post holds the 200 moves that the server takes. */
export const MAX_BATCH_INPUTS = 40;
/** A browser has six connections to a host, and the poll needs one. */
export const MAX_POSTS = 5;

export const MIN_TIMEOUT_MS = 3000;
const FIRST_RETRY_MS = 100;
const MAX_RETRY_MS = 2000;

/**
 * Typed text may be refused as a whole, and must not take clicks with it. A
 * post has only one version and one address. A pause hides cells that earlier
 * replies have yet to name, and an undo may lead to another game.
 * @param {Input} input
 */
const travelsAlone = ({ isTyped, seen, score, command }) =>
  Boolean(isTyped || seen || score) || command === "pause" ||
  command === "undo";

/**
 * Whether `input` may be in the same post as the batch before it.
 * @param {Batch} batch
 * @param {string} sender
 * @param {Input} input
 */
const mayFollow = (batch, sender, input) =>
  batch.sender === sender && !travelsAlone(batch.inputs[0]) &&
  !travelsAlone(input) && !input.restart;

/** @template Reply */
export class Queue {
  /**
   * - `idle`: every input has been answered.
   * - `sending`: a post is in flight that carries all that may be sent. If it
   *   times out, a copy joins it, and either may answer.
   * - `retrying`: that post failed, and goes again after a pause.
   * - `closed`: the page is being left, and nothing more is sent.
   * @type {"idle" | "sending" | "retrying" | "closed"}
   */
  state = "idle";

  /** @type {Batch[]} The unanswered batches, oldest first. */
  #batches = [];
  /** @type {Map<Post, () => void>} The posts in flight, each with the way to abort it. */
  #posts = new Map();
  #count = 0;
  #timer = 0;
  #timeoutMs = MIN_TIMEOUT_MS;
  #retryMs = FIRST_RETRY_MS;
  #sender;
  #page;

  /**
   * @param {string} sender A name that no other page has.
   * @param {QueuePage<Reply>} page
   */
  constructor(sender, page) {
    this.#sender = sender;
    this.#page = page;
  }

  /** The unanswered inputs, oldest first. */
  get inputs() {
    return this.#batches.flatMap((batch) => batch.inputs);
  }

  /** @param {Input} input */
  add(input) {
    if (this.state === "closed") return;
    // A new game without a move is not worth waiting for, if another follows.
    if (input.restart && this.inputs.at(-1)?.restart) this.#batches.pop();
    const last = this.#batches.at(-1);
    const joinsLast = last && !last.isSent &&
      last.inputs.length < MAX_BATCH_INPUTS &&
      mayFollow(last, this.#sender, input);
    if (joinsLast) last.inputs.push(input);
    else {
      const count = ++this.#count;
      this.#batches.push({ sender: this.#sender, count, inputs: [input] });
    }
    if (this.state !== "retrying" && !this.#isAllInFlight()) this.#post();
  }

  /**
   * The server has answered a post.
   * @param {Post} post
   * @param {Reply} reply
   */
  answered(post, reply) {
    if (!this.#posts.delete(post)) return;
    const batches = post.batches.filter((each) => this.#batches.includes(each));
    // The reply to a later post came first, and told all that this one tells.
    if (batches.length === 0) return;
    this.#batches.splice(0, batches.length);
    const tookMs = performance.now() - post.sentAt;
    this.#timeoutMs = Math.max(MIN_TIMEOUT_MS, 2 * tookMs);
    this.#retryMs = FIRST_RETRY_MS;
    this.#page.notify("");
    this.#page.show(reply, {
      inputs: batches.flatMap((batch) => batch.inputs),
      heard: post.batches.length - batches.length,
    });
    if (this.state === "closed") return;
    if (this.#batches.length === 0) this.#becomeIdle();
    else if (!this.#isAllInFlight()) this.#post();
  }

  /**
   * The server had played a later post already, whose reply will tell of this one.
   * @param {Post} post
   * @param {Reply} reply
   */
  overtaken(post, reply) {
    // That post was not ours but an earlier page's, so no other reply will come.
    const last = this.#sendable().findLast((batch) => batch.isSent);
    if (post.batches.at(-1) === last) this.answered(post, reply);
    else this.#posts.delete(post);
  }

  /**
   * A post has had no answer, or one that says to send it again.
   * @param {Post} post
   * @param {"offline" | "slow"} notice
   */
  failed(post, notice) {
    if (!this.#posts.delete(post) || this.state !== "sending") return;
    if (this.#isAllInFlight()) return;
    this.#page.notify(notice);
    this.#enter("retrying", this.#retryMs, () => this.#post());
    this.#retryMs = Math.min(2 * this.#retryMs, MAX_RETRY_MS);
  }

  /** Stops for good, and gives what is unanswered, for the next page to `resume`. */
  close() {
    this.state = "closed";
    clearTimeout(this.#timer);
    this.#posts.clear();
    return this.#batches.splice(0);
  }

  /** @param {Batch[]} batches What an earlier page's `close` gave. */
  resume(batches) {
    this.#batches.unshift(...batches);
    if (batches.length > 0) this.#post();
  }

  /** The first batches, as many as may share a post. */
  #sendable() {
    const end = this.#batches.findIndex(({ sender, inputs }, i, all) =>
      i === MAX_BATCHES || (i > 0 && !mayFollow(all[i - 1], sender, inputs[0]))
    );
    return this.#batches.slice(0, end < 0 ? undefined : end);
  }

  #isAllInFlight() {
    const last = this.#sendable().at(-1);
    return [...this.#posts.keys()].some((post) => post.batches.at(-1) === last);
  }

  #post() {
    this.#abortOldest(this.#posts.size + 1 - MAX_POSTS);
    const post = { batches: this.#sendable(), sentAt: performance.now() };
    for (const batch of post.batches) batch.isSent = true;
    this.#posts.set(post, this.#page.send(post));
    this.#enter("sending", this.#timeoutMs, () => {
      this.#page.notify("slow");
      this.#timeoutMs *= 2;
      this.#post();
    });
  }

  /** Posts that are still out get time to end, as an abort costs a connection. */
  #becomeIdle() {
    const abortAll = () => this.#abortOldest(this.#posts.size);
    this.#enter("idle", this.#timeoutMs, abortAll);
  }

  /** @param {number} count */
  #abortOldest(count) {
    for (const [post, abort] of [...this.#posts].slice(0, Math.max(0, count))) {
      this.#posts.delete(post);
      abort();
    }
  }

  /**
   * Each state has one timer, which leaving the state cancels.
   * @param {Queue<Reply>["state"]} state
   * @param {number} afterMs
   * @param {() => void} action
   */
  #enter(state, afterMs, action) {
    this.state = state;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(action, afterMs);
  }
}
