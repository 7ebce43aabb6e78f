import type { Html } from "./html.ts";
import { Icon } from "./icon.tsx";

export function Badge({ icon }: { icon: string }): Html {
  return (
    <span class="badge">
      <Icon name={icon} />
    </span>
  );
}

/** What goes inside a link or a button of the class `entry`. */
export function EntryLabel(
  { icon, title, about }: { icon: string; title: string; about: string },
): Html {
  return (
    <>
      <Badge icon={icon} />
      <span>
        <strong>{title}</strong> <small>{about}</small>
      </span>
    </>
  );
}
