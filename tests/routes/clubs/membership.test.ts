import { expect, test } from "vitest";
import { DAY_MS } from "../../../engine/rules/days.ts";
import { moderationFor } from "../../../store/admin/moderation-commands.ts";
import { dump } from "../../faults/tapped-kv.ts";
import { testApp } from "../../support/app.ts";
import { patientDatabase } from "../../support/database.ts";
import { codeOf, join } from "../accounts/pairing.ts";
import { playDay } from "../daily/support.ts";
import { attribute, englishIn, start, text, win } from "../support.ts";
import {
  family,
  isOwner,
  joined,
  makeClub,
  memberNamed,
  namesIn,
  rowsOf,
} from "./support.ts";

const clubKeys = async ({ kv }) =>
  (await dump(kv)).map(({ key }) => key[0])
    .filter((kind) => /^club|^joined/.test(kind));

test("whoever has the link sees the club and can join, and nobody else finds it", async () => {
  const { world, path, ada } = await family();
  const guest = world.player();
  const page = await guest.get(path);
  expect(text(page.find("h1"))).toBe("The Lovelaces");
  expect(attribute(page, "[name=robots]", "content")).toContain("noindex");
  expect(page.find(`form[action='${path}/join']`)).not.toBeNull();
  for (const place of ["/matches", "/clubs", "/daily"]) {
    expect((await ada.get(place)).text, place).toContain(path);
    expect((await guest.get(place)).text, place).not.toContain(path);
  }
  expect((await guest.get("/clubs/0123456789abcdef")).status).toBe(404);
  for (const _ of [1, 2]) await guest.post(`${path}/join`, { name: "<b>Di" });
  expect(await namesIn(ada, path)).toEqual(["Ada", "Bo", "Cy", "<b>Di"]);
});

test("a refused form keeps what was typed, and one sent twice makes one club", async () => {
  const me = (await testApp()).player();
  const refused = await me.post("/clubs", { club: " ", name: "Ada" });
  expect([refused.status, text(refused.find("#mistake"))])
    .toEqual([400, "Enter a name for the club."]);
  expect(attribute(refused, "[name=name]", "value")).toBe("Ada");
  const key = attribute(refused, "[name=key]", "value");
  const send = () => me.post("/clubs", { club: "Ours", name: "Ada", key });
  const { location } = await send();
  expect((await send()).location).toBe(location);
  expect((await me.post(`${location}/join`, { name: "" })).status).toBe(400);
});

test("a player has ten clubs at most, also when two joins cross", async () => {
  const world = await testApp();
  const me = world.player();
  for (let i = 0; i < 9; i++) await makeClub(me);
  const paths = [
    await makeClub(world.player()),
    await makeClub(world.player()),
  ];
  const replies = await Promise.all(
    paths.map((path) => me.post(`${path}/join`, { name: "Me" })),
  );
  expect(replies.map(({ status }) => status).sort()).toEqual([303, 409]);
  expect((await me.post("/clubs", { club: "X", name: "Me" })).status).toBe(409);
});

test("a merge keeps more than ten clubs, and says what it takes to join another", async () => {
  const world = await testApp();
  const [ada, bo] = [world.player(), world.player()];
  const paths = [await makeClub(bo)];
  for (let i = 0; i < 10; i++) paths.push(await makeClub(ada));
  await join(ada, await codeOf(bo));
  const list = await bo.get("/clubs");
  expect(paths.filter((path) => !list.text.includes(path))).toEqual([]);
  await bo.post(`${paths[0]}/leave`, {});
  const refused = await bo.post("/clubs", { club: "X", name: "Bo" });
  expect(refused.status).toBe(409);
  expect(refused.text).toContain("while you’re in fewer than 10.");
});

test("members with the same name are numbered, whatever its case or width", async () => {
  const { world, path, ada } = await family();
  for (const name of ["bo", "Ｂｏ"]) await joined(world, path, name);
  expect(await namesIn(ada, path))
    .toEqual(["Ada", "Bo", "Cy", "bo (2)", "Ｂｏ (3)"]);
});

test("only the owner renames, removes, replaces the link and hands over", async () => {
  const { path, ada, bo, cy } = await family();
  const member = await memberNamed(ada, path, "Cy");
  for (const action of ["rename", "remove", "link", "owner"]) {
    const reply = await bo.post(`${path}/${action}`, { member, club: "Mine" });
    expect(reply.status, action).toBe(409);
  }
  await ada.post(`${path}/rename`, { club: "Ours" });
  for (const _ of [1, 2]) {
    expect((await ada.post(`${path}/remove`, { member })).status).toBe(303);
  }
  const { location } = await ada.post(`${path}/link`);
  expect((await ada.post(`${path}/link`)).location).toBe(location);
  const fresh = location.split("/settings")[0];
  expect({
    removed: (await cy.get(path)).status,
    rejoin: (await cy.post(`${path}/join`, { name: "Cy" })).status,
    member: (await bo.get(path)).location,
    title: text((await bo.get(fresh)).find("h1")),
    names: await namesIn(bo, fresh),
  }).toEqual({
    removed: 404,
    rejoin: 404,
    member: fresh,
    title: "Ours",
    names: ["Ada", "Bo"],
  });
  await ada.post(`${fresh}/owner`, {
    member: await memberNamed(ada, fresh, "Bo"),
  });
  expect([await isOwner(ada, fresh), await isOwner(bo, fresh)])
    .toEqual([false, true]);
});

test("it passes to the oldest member, and ends with the last", async () => {
  const { world, path, ada, bo, cy } = await family();
  await playDay(world, ada);
  await ada.post(`${path}/leave`);
  expect([await isOwner(bo, path), await isOwner(cy, path)])
    .toEqual([true, false]);
  for (const player of [bo, cy, cy]) {
    expect((await player.post(`${path}/leave`)).location).toBe("/clubs");
  }
  await win(await start(world, ada));
  expect(await clubKeys(world)).toEqual([]);
});

test("it expires 400 days after its last use, and until then keeps everything", async () => {
  const { world, path, ada, bo } = await family();
  await win(await start(world, bo), 9000);
  for (const _ of [1, 2]) {
    world.clock.now += 400 * DAY_MS;
    const page = await ada.get(path);
    expect(rowsOf(page, "#club-bests")).toEqual([["Bo", "9.00", "–", "–"]]);
  }
  world.clock.now += 400 * DAY_MS;
  expect((await world.player().get(path)).status).toBe(200);
  world.clock.now += DAY_MS;
  expect((await ada.get(path)).status).toBe(404);
  expect((await ada.get("/clubs")).find("[data-club]")).toBeNull();
});

test("a member who has only looked for over 400 days still sends their results", async () => {
  const { world, path, ada } = await family();
  for (const _ of [1, 2]) {
    world.clock.now += 300 * DAY_MS;
    await ada.get(path);
  }
  await playDay(world, ada);
  expect(attribute(await ada.get(path), ".own", "data-daily")).toBe("won");
});

test("a damaged row costs only itself, and a damaged club stops no game or erasure", async () => {
  const { world, path, ada, bo } = await family();
  const damage = async (kind) => {
    for (const { key } of await dump(world.kv, [kind])) {
      await world.kv.set(key, { format: 1, data: null });
    }
  };
  await damage("club-name");
  expect(await namesIn(ada, path)).toHaveLength(3);
  await damage("club");
  expect((await ada.get(path)).status).toBe(409);
  expect((await (await playDay(world, bo)).page()).gameStatus()).toBe("won");
  expect((await bo.post("/erase", { confirm: "on" })).status).toBe(303);
  expect(await dump(world.kv, ["club-days"])).toEqual([]);
});

test("an erasure takes a member out, with their results", async () => {
  const { world, path, ada, bo, cy } = await family();
  await playDay(world, ada);
  await win(await start(world, ada));
  await ada.post("/erase", { confirm: "on" });
  expect(await namesIn(bo, path)).toEqual(["Bo", "Cy"]);
  expect(await isOwner(bo, path)).toBe(true);
  for (const each of [bo, cy]) await each.post("/erase", { confirm: "on" });
  expect(await clubKeys(world)).toEqual([]);
});

test("a merge leaves one member, with both browsers' clubs and results", async () => {
  const { world, path, ada, bo } = await family();
  const other = await makeClub(ada, "Office");
  await playDay(world, ada);
  await win(await start(world, bo), 9000);
  await join(ada, await codeOf(bo));
  expect(await namesIn(bo, path)).toEqual(["Bo", "Cy"]);
  expect(await isOwner(bo, path)).toBe(true);
  await win(await start(world, ada, { level: "intermediate" }), 50_000);
  for (const each of [path, other]) {
    const page = await bo.get(each);
    expect(attribute(page, "[data-member].own", "data-daily")).toBe("won");
    expect(rowsOf(page, "#club-bests")[0].slice(1))
      .toEqual(["9.00", "50.00", "–"]);
  }
});

test("the operator removes a member's name and a club's, for good", async () => {
  const { world, path, ada } = await family();
  const rude = await joined(world, path, "Rude Word");
  await ada.post(`${path}/rename`, { club: "RUDE word" });
  const run = (...args) =>
    moderationFor(args)(patientDatabase(world.kv), world.clock.now);
  await run("remove", "--name", "rude word", "--dry-run");
  expect(await namesIn(ada, path)).toContain("Rude Word");
  await run("remove", "--name", "rude word");
  for (
    const refused of [
      await rude.post(`${path}/name`, { name: "Rude Word" }),
      await ada.post(`${path}/rename`, { club: "Rude Word" }),
      await rude.post(`${path}/join`, { name: "Rude Word" }),
      await ada.post("/clubs", { club: "Rude Word", name: "Ada" }),
    ]
  ) {
    expect(refused.status).toBe(409);
    expect(refused.text).toContain("allow you to use that name");
  }
  expect(JSON.stringify(await dump(world.kv))).not.toMatch(/rude/i);
  expect(await namesIn(ada, path)).toHaveLength(4);
  await run("bar", await ada.start());
  expect(await namesIn(ada, path)).not.toContain("Ada");
});

test("its pages are whole in Chinese", async () => {
  const world = await testApp();
  const me = world.player({ "Accept-Language": "zh" });
  const path = await makeClub(me, "一家人", "阿达");
  await joined(world, path, "小波");
  const game = await playDay(world, me, { lost: 1 });
  await win(await start(world, me));
  await me.post("/matches", { club: path.split("/")[2], name: "阿达" });
  for (const each of ["/clubs", path, `${path}/settings`, game.path]) {
    const reply = await me.get(each);
    reply.find("#share")?.remove();
    expect(englishIn(reply), each).toEqual([]);
  }
});
