import { expect, test } from "vitest";
import {
  attribute,
  BOARD,
  CHINESE,
  englishIn,
  lose,
  newGame,
  start,
  win,
} from "../routes/support.ts";
import { testApp } from "../support/app.ts";
import { someCommand } from "../support/games.ts";
import { seeded } from "../support/random.ts";

const ROUND = { mode: "arcade", name: "小明" };
const languageOf = (page) => attribute(page, "html", "lang");

test.each([
  ["zh", "zh-Hans"],
  ["zh-CN", "zh-Hans"],
  ["zh-Hans-SG,en;q=0.5", "zh-Hans"],
  ["fr-FR,zh-TW;q=0.8,en;q=0.7", "zh-Hans"],
  ["en;q=0.2,ZH;q=0.9", "zh-Hans"],
  ["en-GB,zh;q=0.9", "en"],
  ["fr,zh;q=0", "en"],
  ["*", "en"],
  [";;,=", "en"],
])("a browser that asks for %s gets %s", async (header, language) => {
  const me = (await testApp()).player({ "Accept-Language": header });
  expect(languageOf(await me.get("/"))).toBe(language);
});

test("lang on any page switches for good, and an unknown one is ignored", async () => {
  const { me, page, say } = await newGame({ board: BOARD });
  expect(languageOf(await me.get("/help?lang=zh"))).toBe("zh-Hans");
  expect(languageOf(await me.get("/?lang=xx"))).toBe("zh-Hans");
  expect(await say("ｆ　Ｄ１，Ｂ３；Ｃ２")).toBe(
    "D1 已插旗。B3 已插旗。还剩 1 颗雷。C2：2。",
  );
  await me.get("/nowhere?lang=en");
  expect(languageOf(await page())).toBe("en");
});

test.each([
  ["/leaderboard?table=ten&lang=zh", "/leaderboard?table=ten"],
  ["http://game.test//other.test/?lang=zh", "/other.test/"],
])(
  "a browser is sent on from %s, so that Back cannot switch again",
  async (path, to) => {
    const me = (await testApp()).player({ Accept: "text/html" });
    expect((await me.get(path)).location).toBe(to);
    expect(languageOf(await me.get("/"))).toBe("zh-Hans");
  },
);

test("a page states its writing direction", async () => {
  const page = await (await testApp()).player(CHINESE).get("/");
  expect(attribute(page, "html", "dir")).toBe("ltr");
});

test("the setting outranks the browser, until it is set back", async () => {
  const me = (await testApp()).player(CHINESE);
  expect(languageOf(await me.submit("/settings", { lang: "en" }))).toBe("en");
  expect(languageOf(await me.submit("/settings", { lang: "auto" })))
    .toBe("zh-Hans");
});

test("a page's language link keeps its place", async () => {
  const page = await (await testApp()).player().get("/leaderboard?table=ten");
  expect(attribute(page, "footer [lang=zh-Hans]", "href"))
    .toBe("?table=ten&lang=zh");
});

test("the players' own words are used", async () => {
  const { me, page } = await newGame(ROUND, CHINESE);
  const html = (await page()).text + (await me.get("/")).text +
    (await me.get("/leaderboard")).text;
  const words =
    "扫雷 英雄榜 秘密武器 防雷服 探测仪 生命值 得分 开始 暂停 结束 按任意键进入游戏";
  expect(words.split(" ").filter((word) => !html.includes(word))).toEqual([]);
});

test("no page or error is left in English", async () => {
  const game = await newGame({}, CHINESE);
  const { world, me, path } = game;
  const replies = [await game.page(), await me.get(`${path}/replay`)];
  replies.push(await me.get("/"), await game.enter("小明"));
  await win(game);
  replies.push(await game.page(), await game.enter(""));
  await game.enter("小明");
  const round = await start(world, me, ROUND);
  await lose(round);
  for (
    const each of [
      ...["/", "/new", "/help", "/goodbye", "/stats", "/daily", "/nowhere"],
      ...["/settings?done=saved", "/leaderboard", "/leaderboard?table=arcade"],
      "/matches",
      ...[path, `${path}/replay?move=1`, round.path, `${round.path}/replay`],
    ]
  ) replies.push(await me.get(each));
  replies.push(
    await me.submit("/daily"),
    await me.post("/games", { level: "custom" }),
    await me.post("/games", { mode: "arcade" }),
    await me.post("/games", {}, { Origin: "null" }),
    await me.post("/erase"),
    ...await Promise.all(["雷", "", "f", "Z99"].map((each) => game.move(each))),
  );
  for (const reply of replies) reply.find("#keys")?.remove();
  expect(replies.flatMap(englishIn)).toEqual([]);
  expect(englishIn(await me.get(`${path}?lang=en`))).toContain("blank");
});

test.each([["classic", {}], ["arcade", ROUND]])(
  "no message of %s play is left in English, or left out",
  async (_, fields) => {
    const { world, me } = await newGame({}, CHINESE);
    const random = seeded(5);
    for (let i = 0; i < 3; i++) {
      const { id, move } = await start(world, me, fields);
      for (let n = 0; n < 40; n++) {
        const { game } = await world.stored.game(id);
        const reply = await move(someCommand(game, random), {
          seen: game.version,
        });
        expect(englishIn(reply)).toEqual([]);
        expect(reply.said()).toMatch(/。$/);
      }
    }
  },
);
