// Part of `deno task check`: imports run one way, form no circle, and give
// the views no `Game`, and only the edges name the runtime.
import { fileURLToPath } from "node:url";
import { gamesInViews } from "./layers-game.ts";

/** The floors, top first. A floor imports only from those below. */
const FLOORS = [["main.ts"], ["routes"], ["store", "views"], ["engine"]];

/**
 * What the features' rooms on each floor stand on, top first. These import only
 * from those below. The rooms may import them, and each other.
 */
const FOUNDATIONS = {
  routes: [["server"], ["http"]],
  views: [["parts"], ["words"]],
  store: [["database"]],
  engine: [
    ["variants"],
    ["rules"],
    ["solver", "formats"],
    ["board"],
    ["random.ts", "work.ts"],
  ],
};

/** The only files that use Deno's own API. All others keep to the web's and Node's. */
const EDGES = ["routes/server/serve.ts", "store/database/kv.ts"];

/** Where a map from each file to its text names `Deno` outside the edges. */
export function runtimeLeaks(sources) {
  return [...sources].filter(([file]) => !EDGES.includes(file))
    .flatMap(([file, text]) =>
      (text.match(/\bDeno\??\.\w+|\bglobalThis\.Deno\b|= Deno;/g) ?? []).map((
        name,
      ) => `${file} may not use ${name}: only ${EDGES.join(" and ")} may.`)
    );
}

/** What is wrong with a map from each file to the files that it imports. */
export function faultsOf(imports) {
  const upward = [...imports].flatMap(([from, all]) =>
    all.filter((to) => !mayImport(from, to))
      .map((to) => `${from} may not import ${to}.`)
  );
  return [...upward, ...circlesOf(imports)];
}

function mayImport(from, to) {
  const [source, target] = [from.split("/"), to.split("/")];
  const levelIn = (levels, name) => levels.findIndex((l) => l.includes(name));
  if (source[0] !== target[0]) {
    const above = levelIn(FLOORS, source[0]);
    return above >= 0 && above < levelIn(FLOORS, target[0]);
  }
  const [above, below] = [source[1], target[1]]
    .map((folder) => levelIn(FOUNDATIONS[source[0]], folder));
  return source[1] === target[1] || above === -1 || above < below;
}

function circlesOf(imports) {
  const [circles, cleared] = [[], new Set()];
  function visit(file, path) {
    if (path.includes(file)) {
      const circle = [...path.slice(path.indexOf(file)), file];
      circles.push(`A circle: ${circle.join(" → ")}.`);
    } else if (!cleared.has(file)) {
      for (const next of imports.get(file) ?? []) visit(next, [...path, file]);
      cleared.add(file);
    }
  }
  for (const file of imports.keys()) visit(file, []);
  return circles;
}

const root = new URL("../", import.meta.url).href;

/** Deno's own graph of the programs, with the imports of types. */
async function projectImports() {
  const imports = new Map();
  for (const program of ["main.ts", "store/admin/operator.ts"]) {
    const { stdout } = await new Deno.Command(Deno.execPath(), {
      args: ["info", "--json", program],
      cwd: fileURLToPath(root),
      stderr: "inherit",
    }).output();
    const { modules } = JSON.parse(new TextDecoder().decode(stdout));
    for (const { specifier, dependencies = [] } of modules) {
      if (!specifier.startsWith(root)) continue;
      const own = dependencies.filter((each) => each.specifier.startsWith("."))
        .map(({ code, type }) => (code ?? type).specifier.slice(root.length));
      imports.set(specifier.slice(root.length), own);
    }
  }
  return imports;
}

if (import.meta.main) {
  const imports = await projectImports();
  const sources = new Map(
    [...imports.keys()]
      .map((file) => [file, Deno.readTextFileSync(new URL(file, root))]),
  );
  const faults = [
    ...faultsOf(imports),
    ...gamesInViews(sources),
    ...runtimeLeaks(sources),
  ];
  for (const fault of faults) console.error(fault);
  console.log(`Checked the imports of ${imports.size} files`);
  Deno.exit(faults.length > 0 ? 1 : 0);
}
