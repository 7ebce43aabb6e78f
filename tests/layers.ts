// Part of `deno task check`: imports run one way, and form no circle.
import { fileURLToPath } from "node:url";

/** The lines of each folder, top first. A line imports only from those below. */
const LINES = {
  "": [["main.ts"], ["routes"], ["store", "views"], ["engine"]],
  routes: [["app.ts"], ["pages"], ["game"], ["server"], ["http"]],
  views: [["pages"], ["game"], ["speech"], ["parts"], ["words"]],
  store: [["admin"], ["players"], ["games"], ["kv"]],
  engine: [
    ["commands"],
    ["lessons"],
    ["analysis", "scoring"],
    ["rules"],
    ["solver", "formats"],
    ["board"],
    ["random.ts", "work.ts"],
  ],
};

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
  const depth = source[0] === target[0] ? 1 : 0;
  if (source[depth] === target[depth]) return true;
  const lines = LINES[depth === 0 ? "" : source[0]] ?? [];
  const [above, below] = [source, target].map((parts) =>
    lines.findIndex((line) => line.includes(parts[depth]))
  );
  return above >= 0 && above < below;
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

/** Deno's own graph of the programs, with the imports of types. */
async function projectImports() {
  const root = new URL("../", import.meta.url).href;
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
  const faults = faultsOf(imports);
  for (const fault of faults) console.error(fault);
  console.log(`Checked the imports of ${imports.size} files`);
  Deno.exit(faults.length > 0 ? 1 : 0);
}
