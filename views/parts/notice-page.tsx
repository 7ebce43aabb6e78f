import type { Child } from "hono/jsx";
import { Emblem } from "./emblem.tsx";
import type { Html } from "./html.ts";
import { Page } from "./page.tsx";
import type { Visitor } from "./visitor.ts";

type Props = {
  visitor: Visitor;
  /** The cells of its ornament, as `Emblem` takes them. */
  signs: string;
  title: string;
  cause: string;
  action: { label: string; href: string };
  children?: Child;
};

/** A page that only says what went wrong, and offers the way on. */
export function NoticePage(
  { visitor, signs, title, cause, action, children }: Props,
): Html {
  return (
    <Page visitor={visitor} title={title}>
      <div class="hero">
        <Emblem signs={signs} />
        <h1>{title}</h1>
        <p id="cause">{cause}</p>
        <a
          class="button primary"
          href={action.href}
          autofocus
          aria-describedby="cause"
        >
          {action.label}
        </a>
        {children}
      </div>
    </Page>
  );
}
