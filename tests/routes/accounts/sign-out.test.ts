import { expect, test } from "vitest";
import { hashOf } from "../../../routes/http/caller.ts";
import { testApp } from "../../support/app.ts";
import { press, start, text } from "../support.ts";
import { codeOf, join } from "./pairing.ts";

async function linked(count) {
  const world = await testApp();
  const browsers = Array.from({ length: count }, () => world.player());
  const [me, ...others] = browsers;
  const game = await start(world, me);
  for (const other of others) await join(other, await codeOf(me));
  return {
    me,
    browsers,
    isSignedIn: async (browser) =>
      (await browser.get(game.path)).status === 200,
    signOut: async (browser) =>
      press(
        me,
        await me.get("/devices"),
        `button[value="${hashOf(browser.cookies.get("player"))}"]`,
      ),
  };
}

test.each([
  ["Sign this browser out?", 3, 0],
  ["Sign your last other browser out?", 2, 1],
])(
  "with no recovery code the page asks: %s",
  async (question, count, which) => {
    const { me, browsers, isSignedIn, signOut } = await linked(count);
    const asked = await signOut(browsers[which]);
    expect(text(asked.find("h1"))).toBe(question);
    expect(await isSignedIn(browsers[which])).toBe(true);
    await press(me, asked, "Sign out anyway");
    expect(await isSignedIn(browsers[which])).toBe(false);
  },
);

test("one of several other browsers is signed out at once", async () => {
  const { browsers, isSignedIn, signOut } = await linked(3);
  await signOut(browsers[1]);
  expect(await isSignedIn(browsers[1])).toBe(false);
});

test("with a recovery code, this browser is signed out at once", async () => {
  const { me, isSignedIn, signOut } = await linked(2);
  await codeOf(me, "recovery");
  await signOut(me);
  expect(await isSignedIn(me)).toBe(false);
});
