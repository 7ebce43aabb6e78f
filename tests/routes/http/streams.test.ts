import { Hono } from "hono";
import { jsx } from "hono/jsx";
import { expect, test } from "vitest";
import { openStream } from "../../../routes/http/streams.ts";
import { Database } from "../../../store/database/database.ts";
import { openBackend } from "../../../store/database/open.ts";
import { eventsIn } from "../../support/events.ts";

function Broken() {
  throw new Error("This view cannot be drawn.");
}

test("a view that throws sends its reader to the poll, and the topic's other readers still get updates", async ({ onTestFinished }) => {
  const backend = await openBackend({ kind: "memory" });
  onTestFinished(() => backend.close());
  const services = { db: new Database(backend), now: () => 0 };
  const views = { broken: Broken, whole: () => jsx("p", {}, "News") };
  const app = new Hono().get("/:view", (c) => {
    c.set("services", services);
    c.set("caller", { player: c.req.param("view") });
    const html = jsx(views[c.req.param("view")], {});
    return openStream(c, {
      topic: "a match",
      gapMs: 0,
      draw: () => Promise.resolve({ html }),
    });
  });
  const firstEvent = async (path) =>
    eventsIn(await app.request(path, {}, { address: "192.0.2.1" })).next();

  expect((await firstEvent("/broken")).name).toBe("poll");
  expect((await firstEvent("/whole")).document.body.textContent).toBe("News");
});
