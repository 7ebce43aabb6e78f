import { Emblem } from "../parts/emblem.tsx";
import type { Html } from "../parts/html.ts";
import { Page } from "../parts/page.tsx";
import type { Visitor } from "../parts/visitor.ts";

export type ErrorStatus = 400 | 403 | 404 | 408 | 409 | 413 | 429 | 500 | 503;

export function ErrorPage({ visitor, status, sentence }: {
  visitor: Visitor;
  status: ErrorStatus;
  sentence: string;
}): Html {
  const { w } = visitor;
  return (
    <Page visitor={visitor} title={w.errors[status]}>
      <div class="hero">
        <Emblem signs={String(status).replaceAll("0", "*")} />
        <h1>{w.errors[status]}</h1>
        <p id="cause">{sentence}</p>
        <a class="button primary" href="/" autofocus aria-describedby="cause">
          {w.errors.home}
        </a>
      </div>
    </Page>
  );
}
