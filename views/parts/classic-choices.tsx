// The two choices that a classic game has beside its level: its grid, and what it does about guessing.
import { type Grid, GRIDS } from "../../engine/board/adjacency.ts";
import { PLAIN_DEALS, type PlainDeal } from "../../engine/rules/source.ts";
import type { Words } from "../words/en.ts";
import { Choice, type FormState } from "./fields.tsx";
import type { Html } from "./html.ts";
import { type Card, RadioCards } from "./radio-cards.tsx";

/** What a title says of a grid or a deal: nothing, of the usual one. */
export function gridName(w: Words, grid: Grid = "square"): string | false {
  return grid !== "square" && w.grids.names[grid];
}

export function dealName(w: Words, deal: PlainDeal): string | false {
  return deal !== "random" && (deal === "fair" ? w.fair.name : w.noGuess);
}

/** The hidden fields that ask for them. */
export function dealValues(
  deal: PlainDeal,
  grid: Grid,
): Record<string, string | boolean> {
  return {
    no_guess: deal === "no-guess",
    fair: deal === "fair",
    grid: grid !== "square" && grid,
  };
}

type Props = { w: Words; form: FormState };

/** The choice as cards, each with a sentence about it. */
export function GridCards({ w, form }: Props): Html {
  const cards = GRIDS.map((value) => ({
    value,
    title: w.grids.names[value],
    about: w.grids.explained[value],
  }));
  return <Cards form={form} name="grid" label={w.grids.label} cards={cards} />;
}

export function DealCards({ w, form }: Props): Html {
  const cards = PLAIN_DEALS.map((value) => ({
    value,
    title: dealName(w, value) || w.fair.ordinary,
    about: w.fair.explained[value],
  }));
  return (
    <Cards
      form={withDeal(form)}
      name="deal"
      label={w.fair.label}
      cards={cards}
    />
  );
}

/** The choice as a short list. */
export function GridChoice({ w, form }: Props): Html {
  const { label, names } = w.grids;
  return <Choice form={form} name="grid" label={label} choices={names} />;
}

export function DealChoice({ w, form }: Props): Html {
  const choices = PLAIN_DEALS.map((deal): [string, string] => [
    deal,
    dealName(w, deal) || w.fair.ordinary,
  ]);
  return (
    <Choice
      form={withDeal(form)}
      name="deal"
      label={w.fair.label}
      choices={choices}
    />
  );
}

/** The settings and programs say `no_guess` or `fair`, where these forms say `deal`. */
function withDeal(form: FormState): FormState {
  const { no_guess, fair } = form.values;
  const isOn = (value: unknown): boolean => value === true || value === "on";
  const deal = isOn(fair) ? "fair" : isOn(no_guess) ? "no-guess" : "random";
  return { ...form, values: { deal, ...form.values } };
}

function Cards({ form, name, label, cards }: {
  form: FormState;
  name: string;
  label: string;
  cards: Card[];
}): Html {
  return (
    <>
      <strong id={`${name}-label`}>{label}</strong>
      <div
        class="levels three"
        role="radiogroup"
        aria-labelledby={`${name}-label`}
      >
        <RadioCards form={form} name={name} cards={cards} />
      </div>
    </>
  );
}
