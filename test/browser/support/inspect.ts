import axe from "axe-core";
import { expect } from "vitest";

/** Checks a window with axe-core in both themes, and leaves a picture of each in screenshots/. */
export async function inspect({ page }, name, locator) {
  await page.mouse.move(0, 0);
  await page.evaluate(axe.source);
  for (const theme of ["light", "dark"]) {
    await page.evaluate((className) => (document.body.className = className), `theme-${theme}`);
    await locator.screenshot({ path: `screenshots/${name}-${theme}.png` });
    const { violations } = await locator.evaluate((element) => window.axe.run(element));
    const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
    const findings = serious.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
    expect.soft(findings, `${name}, ${theme}`).toEqual([]);
  }
}
