import { type FormState, textOf } from "./fields.tsx";
import type { Html } from "./html.ts";

export type Card = { value: string; title: string; about: string };

/** The radio buttons of a group, each with a sentence. The first is chosen unless the form names another. */
export function RadioCards(
  { form, name, cards }: { form: FormState; name: string; cards: Card[] },
): Html {
  const chosen = cards.find(({ value }) => value === textOf(form, name)) ??
    cards[0];
  return (
    <>
      {cards.map((card) => (
        <label>
          <strong>
            <input
              type="radio"
              name={name}
              value={card.value}
              checked={card === chosen}
            />
            {card.title}
          </strong>{" "}
          <span>{card.about}</span>
        </label>
      ))}
    </>
  );
}
