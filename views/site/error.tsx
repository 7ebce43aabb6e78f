import type { Html } from "../parts/html.ts";
import { NoticePage } from "../parts/notice-page.tsx";
import type { Visitor } from "../parts/visitor.ts";

export type ErrorStatus = 400 | 403 | 404 | 408 | 409 | 413 | 429 | 500 | 503;

export function ErrorPage({ visitor, status, sentence }: {
  visitor: Visitor;
  status: ErrorStatus;
  sentence: string;
}): Html {
  const { w } = visitor;
  return (
    <NoticePage
      visitor={visitor}
      signs={String(status).replaceAll("0", "*")}
      title={w.errors[status]}
      cause={sentence}
      action={{ label: w.errors.home, href: "/" }}
    />
  );
}
