import { readFileSync } from "node:fs";

const AXE = readFileSync(require.resolve("axe-core/axe.min.js"), "utf8");

/**
 * Runs axe in a page or a frame, or on the parts of it that `context` names, as `axe.run` takes them.
 * Gives each broken rule with its first element, and the rules that passed.
 */
export async function runAxe(frame, context?): Promise<{ violations: string[][]; passes: string[] }> {
  if (!(await frame.evaluate(() => "axe" in window))) await frame.evaluate(`${AXE};0`);
  return frame.evaluate(async (context) => {
    // Describing every element that passes would take longer than the checks.
    const run = (options) =>
      (window as any).axe.run(context ?? document, { resultTypes: ["violations"], ...options });
    const sharedIds = await run({ runOnly: ["duplicate-id-aria"] });
    // Hidden tabs hold most of the pane. Beyond their ids axe finds no fault in them, but it is slow to see that.
    const HIDDEN = "[role=tabpanel][hidden]";
    const panels = [...document.querySelectorAll(`${HIDDEN}:not(${HIDDEN} *)`)];
    const empties = panels.map((panel) => panel.cloneNode() as Element);
    panels.forEach((panel, index) => panel.replaceWith(empties[index]));
    const found = await run({}).finally(() =>
      empties.forEach((empty, index) => empty.replaceWith(panels[index])),
    );
    return {
      violations: [...sharedIds.violations, ...found.violations].map(({ id, nodes }) => [
        id,
        nodes[0].html,
        nodes[0].failureSummary,
      ]),
      passes: found.passes.map(({ id }) => id),
    };
  }, context);
}

export async function expectAxeClean(frame, context?) {
  const { violations } = await runAxe(frame, context);
  expect(violations.map((violation) => [frame.url(), ...violation])).toEqual([]);
}
