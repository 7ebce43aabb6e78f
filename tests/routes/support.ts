import { testApp } from "../support/app.ts";

/** Opening A1 shows 001.. / 112.. above two hidden rows. */
export const BOARD = ["...*.", ".....", ".*...", "....*"];
/** Opening A3 and then B1 wins. */
export const PAIR = ["*.*", "...", "..."];
export const ITEMS = ["SD...", "D..*.", "S...*", "...*."];
export const ARCADE = { mode: "arcade", name: "Ada" };
export const HTMX = { "HX-Request": "true" };
export const CHINESE = { "Accept-Language": "zh-CN,zh;q=0.9" };

/** A game in a player's hands. */
export function handle(world, player, id) {
  const path = `/games/${id}`;
  return {
    ...world,
    world,
    me: player,
    id,
    path,
    page: () => player.get(path),
    move: (command, fields) => player.move(id, command, fields),
    say: async (command) => (await player.move(id, command)).said(),
    plain: (fields) => player.submit(`${path}/moves`, fields),
    poll: (seen) => player.get(`${path}/clock?seen=${seen}`, HTMX),
    enter: (name) => player.post(`${path}/score`, { name }),
    cells: () => world.stored.cells(id),
  };
}

export async function start(world, player, fields) {
  return handle(world, player, await player.start(fields));
}

/** A new app with one player, who has started a game. */
export async function newGame(fields, headers) {
  const world = await testApp();
  return start(world, world.player(headers), fields);
}

/** Deals a game from E5, waits, and clears it. Gives the last reply. */
export async function win(game, ms = 1000) {
  await game.move("E5");
  game.clock.now += ms;
  return clear(game);
}

/** Wins a game in `ms`, and enters it in the hall of fame. */
export async function entered(world, player, name, ms, fields?) {
  const game = await start(world, player, fields);
  await win(game, ms);
  await game.enter(name);
  return game;
}

export async function clear(game) {
  const { safe } = await game.cells();
  for (;;) {
    const reply = await game.move(safe.splice(0, 200).join(" "));
    if (safe.length === 0) return reply;
  }
}

export async function lose(game, ms = 1000) {
  await game.move("E5");
  game.clock.now += ms;
  return game.move((await game.cells()).mines.join(" "));
}

export const text = (element) => element?.textContent.trim();
export const attribute = (reply, selector, name) =>
  reply.find(selector)?.getAttribute(name);
export const idsOf = (reply, selector) =>
  reply.all(selector).map(({ id }) => id);
/** A refusal's status, and its cause in words. */
export const causeOf = (reply) => [reply.status, text(reply.find("#cause"))];

/** A list of terms and their values, as an object. */
export function figures(reply, within) {
  return Object.fromEntries(
    reply.all(`${within} dt`).map((
      dt,
    ) => [text(dt), text(dt.nextElementSibling)]),
  );
}

/** The counts of a table on the statistics page, by their names for programs. */
export async function counts(player, table = "beginner") {
  const page = await player.get("/stats");
  return Object.fromEntries(
    page.all(`[data-table=${table}] [data-figure]`).map((each) => [
      each.getAttribute("data-figure"),
      Number(each.getAttribute("data-value")),
    ]),
  );
}

/** The ids of the games that a page lists. */
export const gamesOn = (page) =>
  page.all("[data-game]").map((row) => row.getAttribute("data-game"));

/** A table of the hall of fame, each row as its name and its result. */
export async function rows(player, table, top = "") {
  const page = await player.get(`/leaderboard?table=${table}&top=${top}`);
  return page.all("[data-rank]").map((row) =>
    ["bdi", "b"].map((tag) => text(row.querySelector(tag))).join(": ")
  );
}

/** Posts the form of a button, with the fields that a browser would send. */
export function press(player, page, button, typed = {}) {
  const pressed = page.find(button) ??
    page.all("button").find((each) => text(each).startsWith(button));
  const owner = pressed.getAttribute("form");
  const form = owner ? page.find(`#${owner}`) : pressed.closest("form");
  const sent = [...form.querySelectorAll("input, select"), pressed].filter((
    each,
  ) =>
    each.hasAttribute("name") &&
    (!/checkbox|radio/.test(each.getAttribute("type")) ||
      each.hasAttribute("checked"))
  ).map((each) => [
    each.getAttribute("name"),
    (each.querySelector("[selected]") ?? each).getAttribute("value") ?? "",
  ]);
  return player.submit(form.getAttribute("action"), {
    ...Object.fromEntries(sent),
    ...typed,
  });
}

/** The id of the game that a page shows. */
export const idOf = (page) => attribute(page, "#play", "action").split("/")[2];

export const entriesOf = (kv) => Array.fromAsync(kv.list({ prefix: [] }));

/** Puts a reply's parts into a parsed page, as htmx does. */
export function swapInto(page, reply) {
  for (const part of reply.all("body > [hx-swap-oob]")) {
    const [old, fresh] = [page.find(`#${part.id}`), part.cloneNode(true)];
    fresh.removeAttribute("hx-swap-oob");
    if (part.id === "said") old.textContent = part.textContent;
    else old.replaceWith(fresh);
  }
}

/** A game's markup, without what only one page load or one plain form needs. */
export function visibleParts(page) {
  const passing = "#said, [name=key], #transport, #guesses, #game noscript";
  const left = new Set(page.all(`:is(${passing}), :is(${passing}) *`));
  const isShown = (node) => !left.has(node);
  const ownText = (element) => {
    const nodes = [...element.childNodes].filter(isShown);
    if (nodes.some((node) => node.nodeType === 1)) return "";
    return nodes.map((node) => node.textContent).join("");
  };
  const lineOf = (element) =>
    [
      element.localName,
      ...[...element.attributes]
        .filter(({ name, value }) => name !== "autofocus" && value !== "said")
        .map(({ name, value }) => `${name}=${value}`).sort(),
      ownText(element),
    ].join(" ");
  return [...page.find("#game").querySelectorAll("*")].filter(isShown).map(
    lineOf,
  );
}

/** What stays Latin in Chinese: keys, commands, formats and proper names. */
const UNTRANSLATED = new Set(
  `English Home End Ctrl Page Up Down Shift Simon Tatham Mines Game Specific
  JavaScript Cookie Origin Width open flag question unmark chord detect point bomb pause
  resume undo end nudge hint why odds off around row column next previous status time suit
  detector bonus`
    .split(/\s+/),
);

/** The English words in a reply, spoken ones included. */
export function englishIn(reply) {
  const spoken = [
    "aria-label",
    "title",
    "placeholder",
    "data-ask",
    "data-play",
  ];
  const texts = reply.all("*").flatMap((element) => [
    ...spoken.map((name) => element.getAttribute(name)),
    ...[...element.childNodes].map((node) => node.nodeType === 3 && node.data),
  ]);
  const words = texts.filter(Boolean).join(" ").match(/\b[A-Za-z][a-z]+\b/g);
  const isManual = reply.find(".prose") !== null;
  const isCommand = (word) => /^[a-z]/.test(word);
  return (words ?? []).filter((word) =>
    !UNTRANSLATED.has(word) || (isCommand(word) && !isManual)
  );
}
