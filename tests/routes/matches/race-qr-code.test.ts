import jsQR from "jsqr";
import { expect, test } from "vitest";
import { attribute } from "../support.ts";
import { newRace } from "./racing.ts";

const PIXELS_A_SQUARE = 4;

/** Draws a page's QR code as a camera would see it, and decodes that. */
function scan(page) {
  const side = Number(attribute(page, ".qr rect", "width")) * PIXELS_A_SQUARE;
  const dark = new Set(
    attribute(page, ".qr path", "d").match(/(?<=M)\d+ \d+/g),
  );
  const rgba = new Uint8ClampedArray(4 * side * side).fill(255);
  for (let pixel = 0; pixel < side * side; pixel++) {
    const square = [pixel % side, pixel / side]
      .map((at) => Math.floor(at / PIXELS_A_SQUARE));
    if (dark.has(square.join(" "))) rgba.fill(0, 4 * pixel, 4 * pixel + 3);
  }
  return jsQR(rgba, side, side).data;
}

test("a lobby's QR code decodes to the race's address", async () => {
  const race = await newRace([]);
  expect(scan(await race.host.get(race.path)))
    .toBe(`http://game.test${race.path}`);
});
