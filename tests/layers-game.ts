// The views must never hold a `Game`, because it has the mines. This finds what
// they import from the engine that is a `Game`, or has one anywhere in its type.
//
// It reads the source as `deno fmt` lays it out, where only the first and last
// lines of a top-level declaration are not indented.
import { posix } from "node:path";

const GAME = "engine/rules/game.ts#Game";
/** Its methods take a `Game`, but a view has none to call them with. */
const VARIANT = "engine/rules/game.ts#Variant";

/** Strings, the names of fields, and one field's type, as in `Game["status"]`. */
const NO_TYPES = /\w+\["\w+"\]|"[^"]*"|\w+\??:/g;

/** `sources` maps each file to its text. */
export function gamesInViews(sources) {
  const mentions = new Map(
    [...sources].flatMap(([file, text]) => mentionsIn(file, text)),
  );
  function wayToGame(id, seen) {
    if (id === GAME) return [id];
    if (id === VARIANT || seen.has(id)) return undefined;
    seen.add(id);
    for (const next of mentions.get(id) ?? []) {
      const way = wayToGame(next, seen);
      if (way) return [id, ...way];
    }
  }
  return [...sources].filter(([file]) => file.startsWith("views/"))
    .flatMap(([file, text]) =>
      [...importsOf(file, text).values()]
        .filter((id) => id.startsWith("engine/"))
        .map((id) => wayToGame(id, new Set())?.map((at) => at.split("#")[1]))
        .filter((way) => way)
        .map((way) => `${file} may not hold a Game: ${way.join(" → ")}.`)
    );
}

/** Each imported name, with its declaration as "file#name". */
function importsOf(file, text) {
  const imports = text.matchAll(/^import (?:type )?{([^}]*)} from "(\..*)"/gm);
  return new Map([...imports].flatMap(([, names, path]) => {
    const from = posix.join(posix.dirname(file), path);
    return [...names.matchAll(/(?:type )?(\w+)(?: as (\w+))?/g)]
      .map(([, name, alias]) => [alias ?? name, `${from}#${name}`]);
  }));
}

/** Each declaration of a file, with the declarations that its type names. */
function mentionsIn(file, text) {
  const imports = importsOf(file, text);
  const declarations = text.replace(/\/\*[^]*?\*\/|\/\/.*/g, "").matchAll(
    /^(?:export )?(?:async )?(type|interface|class|const|function)\*? (\w+)([^]*?)(?=\n\w|(?![^]))/gm,
  );
  return [...declarations].map(([, kind, name, rest]) => [
    `${file}#${name}`,
    (typeOf(kind, rest).replace(NO_TYPES, "").match(/\w+/g) ?? [])
      .map((word) => imports.get(word) ?? `${file}#${word}`),
  ]);
}

/** What follows a declaration's name, without a function's body or a typed constant's value. */
function typeOf(kind, rest) {
  if (kind === "function") return rest.match(/^[^]*^\S.*{$/m)?.[0] ?? rest;
  return kind === "const" && rest[0] === ":" ? rest.split(/ =\s/)[0] : rest;
}
