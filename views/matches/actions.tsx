// What a visitor to a match's page can do there.
import type { Child } from "hono/jsx";
import { canBeJoined, type OwnPart } from "../../engine/matches/view.ts";
import { FieldMistake, type FormState, NameField } from "../parts/fields.tsx";
import type { Html } from "../parts/html.ts";
import type { Words } from "../words/en.ts";
import type { MatchFacts } from "./kind-view.ts";
import { kindView, matchWords } from "./kinds.ts";

function ActionForm({ to, children }: { to: string; children?: Child }): Html {
  return <form class="inline" method="post" action={to}>{children}</form>;
}

export function mayJoin({ match, wasRemoved }: MatchFacts): boolean {
  return !match.own && !wasRemoved && canBeJoined(match);
}

export function JoinForm(
  props: MatchFacts & { w: Words; form: FormState },
): Html {
  const { w, match, path, form, rematchPath, hasLeft } = props;
  const say = matchWords(w, match);
  if (rematchPath) {
    return (
      <div class="actions">
        <a class="button primary" href={rematchPath}>{say.toRematch}</a>
      </div>
    );
  }
  if (!mayJoin(props)) {
    return <a href={`/matches?kind=${match.kind}`}>{say.another}</a>;
  }
  return (
    <>
      <FieldMistake form={form} of={["name"]} />
      <ActionForm to={`${path}/join`}>
        <NameField
          form={form}
          label={w.form.name}
          required
          // A double Enter on Leave must not join again.
          autofocus={!hasLeft}
          describedBy="state"
        />
        <button type="submit" class="primary">
          {match.start === "anytime" ? say.play : say.join}
        </button>
      </ActionForm>
      <p class="note">{say.rule}</p>
      <p class="note">
        {w.match.inChatApp}
        {w.space}
        <a href="/devices">{w.match.pairBrowser}</a>
      </p>
    </>
  );
}

const MAIN_BUTTON = {
  class: "primary",
  autofocus: true,
  "aria-describedby": "state",
};

export function SeatActions(
  props: MatchFacts & { w: Words; own: OwnPart },
): Html {
  const { w, match, path, mayStart, own } = props;
  const say = matchWords(w, match);
  return (
    <div class="actions seat-actions">
      {mayStart && kindView(match).StartForm?.(props)}
      {match.phase === "running" && !own.game && (
        <ActionForm to={`${path}/start`}>
          <button type="submit" class="primary">{say.play}</button>
        </ActionForm>
      )}
      {match.phase === "ended" && (
        <ActionForm to={`${path}/rematch`}>
          <button type="submit" {...MAIN_BUTTON}>
            {match.next ? say.toRematch : say.rematch}
          </button>
        </ActionForm>
      )}
      {own.game && (
        <a
          class={own.isDone ? "button" : "button primary"}
          href={`/games/${own.game}`}
          data-own-game
        >
          {own.isDone ? say.ownGame : w.welcome.resume}
        </a>
      )}
    </div>
  );
}

export function LeaveForm({ w, match, path }: MatchFacts & { w: Words }): Html {
  return (
    <ActionForm to={`${path}/leave`}>
      <button type="submit">{matchWords(w, match).leave}</button>
    </ActionForm>
  );
}
