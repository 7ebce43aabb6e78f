import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { testApp } from "../support/app.ts";
import { BOARD, newGame, text } from "../routes/support.ts";

/** What Safari 15.4 lacks, and cannot pass over without harm. */
const TOO_NEW = {
  css:
    /light-dark\(|color-mix\(|^\s*&|\((width|height) [<>]|\(scripting|:modal|:popover-open|@container|[^-]mask(-image)?:|inline-size/m,
  js:
    /checkVisibility|showPopover|:modal|toSorted|toReversed|groupBy|withResolvers|requestSubmit|\(\?<[=!]|URL\.parse/,
};

test.each(Object.keys(TOO_NEW))(
  "no %s file needs more than Safari 15.4",
  (kind) => {
    const names = readdirSync(`static/${kind}`, { recursive: true }).filter((
      name,
    ) => name.endsWith(`.${kind}`));
    const found = names.flatMap((name) => {
      const match = Deno.readTextFileSync(`static/${kind}/${name}`).match(
        TOO_NEW[kind],
      );
      return match ? `${name}: ${match[0]}` : [];
    });
    expect([names.length > 5, found]).toEqual([true, []]);
  },
);

test("the dark theme gives every colour of the light one", () => {
  const coloursIn = (...names) =>
    names.flatMap((name) =>
      Deno.readTextFileSync(`static/css/${name}.css`).match(/--[\w-]+(?=: #)/g)
    ).sort();
  expect(coloursIn("dark")).toEqual(coloursIn("base/theme", "board"));
});

test("each part of a sheet is served inside it, once, and needs no request", async () => {
  const me = (await testApp()).player();
  const parts = readdirSync("static/css", { recursive: true })
    .filter((path) => path.includes("/"));
  expect(parts).toContain("base/theme.css");
  for (const part of parts) {
    const sheet = (await me.get(`/static/any/${part.split("/")[0]}.css`)).text;
    const copies = sheet.split(Deno.readTextFileSync(`static/css/${part}`));
    expect({ part, copies: copies.length - 1 }).toEqual({ part, copies: 1 });
    expect(sheet).not.toContain("@import");
  }
});

test("without styles, no two kinds of cell read alike, and no notice shows", async () => {
  const { move, page } = await newGame({ board: BOARD });
  await move("A1; f D1; q E1");
  const html = await page();
  expect(["A1", "C1", "D1", "E1", "E2"].map((id) => text(html.find(`#${id}`))))
    .toEqual([".", "1", "F", "?", "#"]);
  expect(html.all(".notice").map(text)).toEqual(["", "", ""]);
});
