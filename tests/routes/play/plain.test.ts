import { describe, expect, test } from "vitest";
import {
  ARCADE,
  attribute,
  BOARD,
  ITEMS,
  newGame,
  PAIR,
  press,
  text,
} from "../support.ts";

const toolOf = (page) => attribute(page, "[name=tool][checked]", "value");
const focusOf = (page) => page.all("[autofocus]").map(({ id }) => id);

test("the board is a captioned table of plain buttons in one form", async () => {
  const { page, path } = await newGame({ board: BOARD });
  const html = await page();
  const form = html.find("#board").closest("form");
  expect([form.getAttribute("method"), form.getAttribute("action")])
    .toEqual(["post", `${path}/moves`]);
  expect(text(html.find("#board caption"))).toBe("Board, 5 × 4, 3 mines");
  expect(html.all("#board button[name=cell][hx-post]")).toHaveLength(20);
  expect(attribute(html, "#board tr:last-child td:last-child button", "value"))
    .toBe("E4");
  expect(html.find("[tabindex='-1'], [role=grid], #board [disabled]"))
    .toBeNull();
  expect(html.all("#board [aria-hidden=true]").map(text))
    .toEqual(["ABCDE", "1", "2", "3", "4"]);
  expect(attribute(html, "#said", "aria-live")).toBe("polite");
  expect(text(html.find("#game noscript"))).toContain(
    "each move updates the clock",
  );
});

test("the command box is a form of its own, before the board, with a skip link", async () => {
  const html = await (await newGame()).page();
  expect(html.all("#command, #board").map((each) => each.closest("form").id))
    .toEqual(["typed", "play"]);
  expect(attribute(html, "a", "href")).toBe("#command");
});

test("Enter on a tool presses a harmless button", async () => {
  const { me, page } = await newGame({ board: PAIR });
  const after = await press(me, await page(), "#play button", { tool: "flag" });
  expect([after.seen(), toolOf(after)]).toEqual([0, "flag"]);
});

test("a click is answered 303, to a page that tells the result and keeps the place", async () => {
  const { me, path } = await newGame({ board: BOARD });
  const reply = await me.post(`${path}/moves`, { cell: "C2" });
  expect(reply.status).toBe(303);
  const page = await me.get(reply.location);
  expect(page.said()).toBe("C2: 2.");
  expect(text(page.find("title"))).toMatch(/^C2: 2\./);
  expect(focusOf(page)).toEqual(["C2"]);
  // It is read out with the focus, and so not by the live region as well.
  expect(attribute(page, "#C2", "aria-describedby")).toBe("said");
  expect(attribute(page, "#said", "aria-live")).toBe("off");
});

test("the focus goes back to the box or the button last used", async () => {
  const game = await newGame({ board: BOARD });
  let page = await game.page();
  for (
    const [button, typed, focus] of [
      ["#typed button", { command: "A1" }, "command"],
      ["#hint", {}, "hint"],
      ["#odds", {}, "odds"],
      ["#pause", {}, "pause"],
      ["#veil button", {}, "pause"],
      ["#end", {}, "end"],
      ["#end", {}, "A1"],
    ]
  ) {
    page = await press(game.me, page, button, typed);
    expect(focusOf(page)).toEqual([focus]);
    expect(attribute(page, `#${focus}`, "aria-describedby")).toBe("said");
  }
});

test.each(["?at=Z99", "?at=hint", "?at=said&tool=x&said=x"])(
  "an address with %s still puts the focus somewhere",
  async (query) => {
    const { me, path } = await newGame(ARCADE);
    expect(focusOf(await me.get(path + query))).toEqual(["A1"]);
  },
);

test("the whole board stays in view from a click to the next form", async () => {
  const { me, plain } = await newGame({ board: BOARD });
  const clicked = await plain({ cell: "A1", whole: "on" });
  const typed = await press(me, clicked, "#typed button", {
    command: "status",
  });
  expect(typed.find("#whole").hasAttribute("checked")).toBe(true);
});

test("the end panel alone shows a loss, but a later answer is shown too", async () => {
  const { plain } = await newGame({ board: BOARD });
  const isShown = (page) => !page.find("#said").hasAttribute("data-routine");
  expect(isShown(await plain({ cell: "A1" }))).toBe(true);
  const lost = await plain({ cell: "B3" });
  expect(lost.said()).toContain("Game over.");
  expect(isShown(lost)).toBe(false);
  expect(isShown(await plain({ command: "status" }))).toBe(true);
});

describe("tools", () => {
  test("the flag tool is remembered, cycles the mark and chords", async () => {
    const { me, plain } = await newGame({ board: BOARD });
    await plain({ cell: "A1" });
    let page = await plain({ cell: "D1", tool: "flag" });
    const states = [];
    for (let i = 0; i < 3; i++) {
      page = await press(me, page, "#D1");
      states.push(page.state("D1"));
    }
    expect(states).toEqual(["question", "hidden", "flag"]);
    page = await press(me, page, "#C1");
    expect([page.state("D2"), toolOf(page)]).toEqual(["1", "flag"]);
    page = await press(me, page, "#typed button", { command: "status" });
    expect(toolOf(await press(me, page, "#pause"))).toBe("flag");
  });

  test("Detect goes back to Open after one use", async () => {
    const { plain } = await newGame({ ...ARCADE, board: ITEMS });
    await plain({ cell: "B1" });
    const page = await plain({ cell: "D3", tool: "detect" });
    expect([page.state("D2"), toolOf(page)]).toEqual(["detected", "open"]);
  });
});

describe("a form that is sent again", () => {
  test("the same click is played once, and another cell is a new move", async () => {
    const { me, page } = await newGame({ board: BOARD });
    const old = await page();
    await press(me, old, "#D1", { tool: "flag" });
    await press(me, old, "#D1", { tool: "flag" });
    const after = await press(me, old, "#E1", { tool: "flag" });
    expect(after.picture()[0]).toBe("...FF");
  });

  test("the same command from a later page is played again", async () => {
    const game = await newGame({ board: BOARD });
    let page = await game.page();
    for (const command of ["f D1", "u D1", "f D1"]) {
      page = await press(game.me, page, "#typed button", { command });
    }
    expect(page.state("D1")).toBe("flag");
  });
});

describe("a command that cannot be read", () => {
  test("it plays nothing, and comes back with its cause", async () => {
    const { plain } = await newGame({ board: BOARD });
    const page = await plain({ command: 'A1; "<dig>', tool: "flag" });
    expect([page.status, page.gameStatus()]).toEqual([400, "ready"]);
    expect(page.said()).toContain('“"<dig>” is neither a command nor a cell');
    expect(attribute(page, "#command", "value")).toBe('A1; "<dig>');
    expect([focusOf(page), toolOf(page)]).toEqual([["command"], "flag"]);
  });

  test("its page, loaded again, leads back to the form", async () => {
    const { me, path } = await newGame();
    const posted = [`${path}/moves`, `${path}/score`, "/games", "/erase"];
    const replies = await Promise.all(posted.map((each) => me.get(each)));
    expect(replies.map(({ location }) => location))
      .toEqual([path, path, "/new", "/settings"]);
  });
});

test("an address puts no words on the page but those of its own move", async () => {
  const { me, path, move } = await newGame({ board: BOARD });
  const { location } = await me.post(`${path}/moves`, { cell: "C2" });
  const forged = btoa('{"said":"Hello!"}').replaceAll("=", "");
  expect(
    (await me.get(location.replace(/said=[^.]+/, `said=${forged}`))).said(),
  )
    .toBe("3 mines left.");
  await move("f D1");
  expect((await me.get(location)).said()).toBe("2 mines left.");
});
