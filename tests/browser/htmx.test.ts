// What request.js and updates.js in static/js/ assume of htmx. Read these when htmx is upgraded.
import { expect, test } from "vitest";
import { catchPosts } from "./intercept.ts";
import { browserSession, SMALL } from "./session.ts";

const session = browserSession();

/** A page with htmx and none of our handlers, whose `/slow` never answers. */
async function barePage() {
  const { page } = await session.tab();
  await page.route("**/slow*", () => {});
  await page.route(
    "**/words",
    (route) =>
      route.fulfill({ body: '<p id="a" hx-swap-oob="textContent">new</p>' }),
  );
  await page.goto("/help");
  await page.evaluate(`import("/static/any/htmx.js").then(() => {
    document.body.innerHTML = "<p id=a>old</p><p id=b></p>";
    globalThis.heard = [];
    for (const type of ["before:request", "after:request", "finally:request"]) {
      addEventListener("htmx:" + type, () => heard.push(type));
    }
  })`);
  return page;
}

test("a second request from one source waits, though its promise resolves", async () => {
  const page = await barePage();
  expect(
    await page.evaluate(async () => {
      htmx.ajax("GET", "/slow", { source: "#a" });
      await htmx.ajax("GET", "/slow", { source: "#a" });
      const fromOneSource = heard.length;
      htmx.ajax("GET", "/slow", { source: "#b" });
      return [fromOneSource, heard.length];
    }),
  ).toEqual([1, 2]);
});

test("a request is configured at once, and ends in an event even without its source", async () => {
  const page = await barePage();
  expect(
    await page.evaluate(async () => {
      let context;
      addEventListener(
        "htmx:config:request",
        ({ detail }) => context = detail.ctx,
      );
      const sent = htmx.ajax("GET", "/slow", { source: "#b" });
      context.sourceElement.remove();
      context.request.abort();
      await sent;
      return [...heard, context.response];
    }),
  ).toEqual(["before:request", "finally:request", undefined]);
});

test("selectOOB turns a part aside, and a cancelled reply is not swapped", async () => {
  const page = await barePage();
  expect(
    await page.evaluate(async () => {
      const selectOOB = "#a:textContent:#b";
      await htmx.ajax("GET", "/words", { swap: "none", selectOOB });
      addEventListener("htmx:after:request", (event) => event.preventDefault());
      await htmx.ajax("GET", "/words", { swap: "none" });
      return [...document.querySelectorAll("p")].map((p) => p.textContent);
    }),
  ).toEqual(["old", "new"]);
});

test("a swap has morphed the page by the time that it returns", async () => {
  const page = await barePage();
  expect(
    await page.evaluate(() => {
      const text =
        '<title>New</title><p id="a" hx-swap-oob="outerMorph">new</p>';
      const { body } = document;
      const swap = { text, sourceElement: body, target: body, swap: "none" };
      htmx.swap(swap);
      return { text: body.textContent, title: swap.title };
    }),
  ).toEqual({ text: "new", title: "New" });
});

test("a cell's hx-post becomes one request by htmx, to that address", async () => {
  const tab = await session.tab();
  await tab.start({ board: SMALL });
  const posts = await catchPosts(tab.page, "**/moves");
  await tab.page.click("#A2");
  await expect.poll(() => posts.length).toBe(1);
  const sent = posts[0].request();
  expect({
    path: new URL(sent.url()).pathname,
    isHtmx: sent.headers()["hx-request"],
    command: sent.postDataJSON().command,
  }).toEqual({
    path: await tab.page.getAttribute("#A2", "hx-post"),
    isHtmx: "true",
    command: "open A2",
  });
});
