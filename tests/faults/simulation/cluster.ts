import { Database } from "../../../store/database/database.ts";
import { testApp } from "../../support/app.ts";
import { patientDatabase } from "../../support/database.ts";
import { range, visiting } from "../playing.ts";
import { tapped } from "../tapped-kv.ts";

const never = () => new Promise(() => {});

/**
 * Three instances of the real app on one real database, each with a clock of its own.
 * Requests overlap only where a fault says so, which makes a seed repeatable.
 */
export class Cluster {
  now = Date.UTC(2030, 0, 15, 6);
  instances = [];
  /** Commits of dead instances that are still on their way to KV. */
  strays = [];

  /** `realFaults` take the place of the staged commit faults of the same name. */
  constructor(kv, random, count, realFaults = {}) {
    Object.assign(this, { kv, random, count, realFaults });
  }

  async start() {
    for (const _ of range(3)) this.instances.push(await this.#boot());
  }

  async #boot() {
    // With a post's time under way, two clocks stay within the 10 s that are no set-back.
    const skewMs = this.random(3) === 0 ? 0 : this.random(9001) - 4500;
    const time = () => this.now + skewMs;
    const taps = {};
    const through = tapped(this.kv, taps);
    const patient = patientDatabase(through);
    const hasty = new Database(through, 1);
    const db = {
      transact: (...work) =>
        (taps.read === never ? hasty : patient).transact(...work),
      at: (now) => (work) => db.transact(now, work),
    };
    const seed = this.random(2 ** 31);
    const app = await testApp({ kv: this.kv, db, now: time, seed });
    return { ...app, time, taps, isBusy: false };
  }

  /** Lets a commit of a dead instance arrive, if there is one. */
  async landStray() {
    const stray = this.strays.shift();
    if (stray && (await stray()).ok) this.count("stray commits applied");
  }

  /**
   * Sends one request to an idle instance, and gives the reply unless the fault
   * kept it from the player. `landed` is called with the instance's time when KV
   * applies a commit, and `meanwhile` plays the part of other tabs.
   */
  async send(player, request, { fault, landed, meanwhile } = {}) {
    const idle = this.instances.filter((each) => !each.isBusy);
    const instance = idle[this.random(idle.length)];
    const { taps } = instance;
    const now = instance.time();
    const death = Promise.withResolvers();
    const die = () => {
      death.resolve();
      return never();
    };
    let pending = fault;
    const strike = () => {
      this.count(pending);
      pending = undefined;
    };

    if (fault === "outage") taps.read = never;
    if (fault === "failed read") {
      taps.read = (read) => {
        if (!pending) return read();
        strike();
        return Promise.reject(new Error("database is locked"));
      };
    }
    taps.commit = async (commit) => {
      const apply = async () => {
        const result = await commit();
        if (result.ok) await landed?.(now);
        return result;
      };
      const tap = this.realFaults[pending] ?? COMMIT_FAULTS[pending];
      if (!tap) return await apply();
      strike();
      // An error in here would pass for KV's own, and be retried.
      const others = (most) => meanwhile?.(most).catch(death.reject);
      const noteLanding = () => landed?.(now);
      return await tap({
        apply,
        die,
        others,
        noteLanding,
        strays: this.strays,
      });
    };

    instance.isBusy = true;
    const reply = await Promise.race([
      request(visiting(instance, player)),
      death.promise,
    ]);
    instance.isBusy = false;
    taps.read = taps.commit = undefined;
    this.count("requests");

    if (!reply) {
      this.instances[this.instances.indexOf(instance)] = await this.#boot();
    }
    const expected = fault === "outage" ? [503] : [200, 204, 303];
    if (reply && !expected.includes(reply.status)) {
      throw new Error(`Answered ${reply.status}. ${instance.logged.at(-1)}`);
    }
    if (fault !== "outage" && fault !== "lost reply") return { reply, now };
    strike();
    return { now };
  }
}

const COMMIT_FAULTS = {
  "failed commit": () => Promise.reject(new Error("database is locked")),
  async "conflict"({ apply, others }) {
    await others(3);
    return await apply();
  },
  async "lost acknowledgement"({ apply, others }) {
    await apply();
    await others(12);
    throw new Error("connection reset");
  },
  async "commit sent twice"({ apply, others }) {
    await apply();
    await others(12);
    return await apply();
  },
  "killed before the commit": ({ die }) => die(),
  async "killed after the commit"({ apply, die }) {
    await apply();
    return await die();
  },
  "killed with the commit under way"({ apply, die, strays }) {
    strays.push(apply);
    return die();
  },
};

export const FAULTS = [
  ...Object.keys(COMMIT_FAULTS),
  "failed read",
  "outage",
  "lost reply",
];

/** The faults that an instance gets over without the player's help. */
export const PASSING_FAULTS = [
  "failed read",
  "failed commit",
  "lost acknowledgement",
  "commit sent twice",
];
