import { brotliDecompressSync, gunzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { CHINESE, newGame } from "../support.ts";

test.for([["br", brotliDecompressSync], ["gzip", gunzipSync]])(
  "a huge page that is compressed in pieces by %s is the same page",
  async ([encoding, expand]) => {
    const size = { level: "custom", width: 70, height: 70, mines: 900 };
    const { me, path, page } = await newGame(size, CHINESE);
    const sent = await me.get(path, { "Accept-Encoding": encoding });
    const { text } = await page();
    expect(text.length).toBeGreaterThan(500_000);
    expect(sent.headers.get("Content-Encoding")).toBe(encoding);
    expect(String(expand(sent.bytes)) === text).toBe(true);
  },
);
