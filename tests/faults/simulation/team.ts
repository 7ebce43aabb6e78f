// Three partners on one board. Each acts on a page that may be several moves old.
import { expect } from "vitest";
import { loadGame } from "../../../store/games/games.ts";
import { loadMoves } from "../../../store/games/moves.ts";
import { HTMX } from "../../routes/support.ts";
import { patientDatabase } from "../../support/database.ts";
import { namesOf } from "../../support/games.ts";
import { storedIn } from "../../support/stored.ts";
import { range, storedMoves } from "../playing.ts";
import { command, pick } from "./choices.ts";
import { FAULTS, PASSING_FAULTS } from "./cluster.ts";
import { TeamModel } from "./team-model.ts";

export const CROSSINGS = [
  "crossed first cells",
  "crossed opens",
  "crossed flags",
  "crossed chords",
];

const RULES = { width: 16, height: 16, mines: 40 };
const MOST_POSTS = 60;

export class Team {
  model = new TeamModel(RULES, 0);
  partners = [];
  posts = 0;

  constructor(cluster) {
    Object.assign(this, { cluster, random: cluster.random });
  }

  async play(host) {
    const { cluster, random, model, partners } = this;
    await this.gather(host);
    // Chance would seldom bring these two crossings about.
    for (const partner of partners.slice(0, 2)) {
      await this.post(partner, undefined, {
        command: `open ${pick(random, model.cells)}`,
      });
    }
    const mine = pick(random, model.layout.mines);
    for (const partner of partners.slice(1)) {
      await this.post(partner, undefined, { cell: mine, tool: "flag" });
    }
    while (!model.ended && this.posts < MOST_POSTS) {
      cluster.now += random(25) === 0 ? random(60_000) : random(500);
      await this.post(
        pick(random, partners),
        random(2) === 0 ? pick(random, FAULTS) : undefined,
      );
      if (random(3) === 0) await cluster.landStray();
      if (random(2) === 0) await this.look(pick(random, partners));
    }
    await this.end();
    while (cluster.strays.length > 0) await cluster.landStray();
    for (const partner of partners) await this.look(partner);
    await this.checkMoves();
    cluster.count(`team ${model.status}`);
  }

  /** Opens all the safe cells, or all the mines. */
  async end() {
    const { random, model, partners } = this;
    const wantsMines = random(2) === 0;
    while (!model.ended) {
      const command = model.cells
        .filter((cell) =>
          model.isMine(cell) === wantsMines && !model.isKnown(cell)
        )
        .slice(0, 40).map((cell) => `unmark ${cell};open ${cell}`).join(";");
      const partner = pick(random, partners);
      await this.look(partner);
      await this.post(partner, pick(random, FAULTS), { command });
    }
  }

  async sendThrough(player, request) {
    const fault = pick(this.random, [undefined, ...PASSING_FAULTS]);
    return (await this.cluster.send(player, request, { fault })).reply;
  }

  async gather(host) {
    const fields = { kind: "team", name: "Ada", level: "intermediate" };
    const made = await this.sendThrough(
      host,
      (tab) => tab.post("/matches", fields),
    );
    this.id = made.location.match(/[0-9a-f]{16}/)[0];
    this.partners.push({ seat: 0, player: host });
    for (const seat of [1, 2]) {
      const player = this.cluster.instances[0].player();
      await player.get("/help");
      await this.sendThrough(
        player,
        (tab) =>
          tab.post(`/matches/${this.id}/join`, { name: `Partner ${seat}` }),
      );
      this.partners.push({ seat, player });
    }
    for (const partner of this.partners) await this.look(partner);
  }

  /** The cells that a poll brings must make the partner's old page the present board. */
  async look(partner) {
    const { model } = this;
    const reply = await this.sendThrough(
      partner.player,
      (tab) =>
        tab.get(`/games/${this.id}/clock?seen=${partner.version ?? 999999}`),
    );
    partner.page ??= {};
    for (const cell of reply.all("[name=cell]")) {
      partner.page[cell.id] = cell.getAttribute("data-state");
    }
    expect(partner.page).toEqual(
      Object.fromEntries(model.cells.map((cell) => [cell, model.state(cell)])),
    );
    if (reply.find("#lives")) expect(reply.value("lives")).toBe(model.lives);
    if (reply.find("[name=seen]")) partner.version = reply.seen();
    partner.saw = model.log.length;
  }

  /** Half of the moves are at or beside one of the last few, so that they cross. */
  choose() {
    const { random, model } = this;
    const last = pick(random, model.log.slice(-3))?.[0];
    if (!last || random(2) === 0) return { command: command(random, model) };
    const [, cell] = last.split(" ");
    const number = pick(
      random,
      model.block(cell).filter((each) => model.opened.has(each)),
    );
    return pick(random, [
      { command: last },
      { command: `chord ${number ?? cell}` },
      {
        cell,
        tool: model.isMine(cell) ? "flag" : pick(random, ["open", "flag"]),
      },
    ]);
  }

  async post(partner, fault?, move = this.choose()) {
    const { cluster, random } = this;
    const { seat, saw, version, player } = partner;
    const fields = { ...move, key: `tab-${++this.posts}`, seen: version };
    let isPlayed = false;
    const landed = async () => {
      if (isPlayed) return;
      isPlayed = true;
      await this.playOnModel({ seat, saw }, fields);
    };
    const meanwhile = async (most) => {
      for (const _ of range(random(Math.min(most, 3) + 1))) {
        await this.post(
          pick(random, this.partners.filter((each) => each !== partner)),
        );
      }
    };
    const request = (tab) =>
      tab.post(`/games/${this.id}/moves`, fields, fields.cell ? {} : HTMX);
    const { reply } = await cluster.send(player, request, {
      fault,
      landed,
      meanwhile,
    });
    if (!reply) {
      // No answer came, so the tab sends the identical post again.
      await meanwhile(2);
      await cluster.send(player, request, { landed });
    }
    await landed();
  }

  async playOnModel(mover, { command, cell, tool }) {
    const { cluster, model } = this;
    const { field } =
      (await storedIn(cluster.kv, () => cluster.now).game(this.id)).game;
    for (
      const each of command?.split(";") ?? [model.clickBy(mover, cell, tool)]
    ) {
      const crossing = model.playBy(mover, each, () => namesOf(field.layout));
      if (crossing) cluster.count(crossing);
    }
  }

  /** Each move is stored once, in the model's order, and under its player's seat. */
  async checkMoves() {
    const { cluster: { kv, now }, model, id } = this;
    const joins = this.partners.map(({ seat }) => seat);
    expect(await storedMoves(kv, id, now))
      .toEqual([
        ...joins.map(() => "join"),
        ...model.log.map(([move]) => move),
      ]);
    const moves = await patientDatabase(kv)
      .transact(now, async (tx) => loadMoves(tx, await loadGame(tx, id)));
    expect(moves.map(({ move }) => move.seat)).toEqual([
      ...joins,
      ...model.seats,
    ]);
  }
}
