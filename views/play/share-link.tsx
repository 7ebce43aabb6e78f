import { Copyable } from "../parts/copyable.tsx";
import type { Html } from "../parts/html.ts";
import type { PartProps } from "./screen.ts";

type Props = PartProps & {
  url?: string;
  label: string;
  id?: string;
  verb?: string;
};

/** A link to copy, or else the reason why the board is still secret. */
export function ShareLink({ screen: { w, view }, url, ...rest }: Props): Html {
  if (url) return <Copyable w={w} text={url} {...rest} />;
  const why = view.options.secretUntil.race ? w.race.secret : w.ending.secret;
  return <p class="note">{why}</p>;
}
