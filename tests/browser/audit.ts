const AXE = await Deno.readTextFile(
  new URL("../node_modules/axe-core/axe.min.js", import.meta.url),
);

const OPTIONS = {
  rules: { "target-size": { enabled: true } },
  // Every rule still runs. Describing each element that passes takes longer than that.
  resultTypes: ["violations"],
};

/** What axe finds wrong with a page as it stands, with up to three places for each rule. */
export async function violationsOn(page) {
  if (!await page.evaluate("'axe' in globalThis")) await page.evaluate(AXE);
  return await page.evaluate(async (options) => {
    const { violations } = await globalThis.axe.run(options);
    return violations.flatMap(({ id, nodes }) =>
      nodes.slice(0, 3).map((node) =>
        `${id}: ${node.target} ${node.failureSummary}`
      )
    );
  }, OPTIONS);
}
