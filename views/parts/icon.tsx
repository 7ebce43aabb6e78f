import type { Html } from "./html.ts";

/** A picture from icons.css. Screen readers skip it, so always put text beside it. */
export function Icon({ name }: { name: string }): Html {
  return <span class="icon" data-icon={name}></span>;
}
