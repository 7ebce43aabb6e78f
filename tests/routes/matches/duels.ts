import { attribute } from "../support.ts";

export const turnOn = (page) => attribute(page, "#turn", "data-value");
export const scoresOn = (page) =>
  page.all("[data-seat]").map((seat) =>
    Number(seat.getAttribute("data-found"))
  );

/** The hidden cells of a game, by what they hold. `numbers` are safe and open nothing else. */
export async function hiddenIn(game) {
  const { game: { field, covers } } = await game.stored.game(game.id);
  const name = (cell) =>
    String.fromCharCode(65 + cell % 16) + (1 + (cell >> 4));
  const where = (is) =>
    covers.flatMap((cover, cell) =>
      cover === "hidden" && is(cell) ? name(cell) : []
    );
  return {
    mines: where((cell) => field.mined[cell]),
    numbers: where((cell) => !field.mined[cell] && field.numbers[cell] > 0),
    blanks: where((cell) => !field.mined[cell] && field.numbers[cell] === 0),
  };
}
