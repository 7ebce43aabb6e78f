import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { picture } from "../engine/formats/support.ts";
import { upload } from "../routes/replays/upload.ts";
import { testApp } from "../support/app.ts";

const file = (path) =>
  readFileSync(
    new URL(`../../../shared/data/recordings/${path}`, import.meta.url),
  );

const IDS = {
  timeMs: "duration",
  left: "left-clicks",
  right: "right-clicks",
  chords: "chords",
  zini: "zini",
  humanZini: "human-zini",
  islands: "islands",
};

test.each(JSON.parse(file("expected.json").toString()))(
  "$file gives its result, time, clicks, ZiNi and islands",
  async (expected) => {
    const bytes = file(expected.file);
    const page = await (await testApp()).player().submit(
      "/replays",
      upload(bytes),
    );
    expect(page.find("#ending").dataset.result).toBe(
      expected.won ? "won" : "lost",
    );
    for (const [name, id] of Object.entries(IDS)) {
      expect(page.value(id), name).toBe(expected[name]);
    }
    if (!expected.rows) return;
    expect(page.value("bbbv")).toBe(expected.bbbv);
    expect(picture(bytes)).toBe(expected.rows.join("/"));
  },
);
