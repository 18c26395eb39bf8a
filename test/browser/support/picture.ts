/** Pictures cost time and assert nothing, so they are taken only on request. */
export const TAKES_PICTURES = Boolean(process.env.SCREENSHOTS);

/** Leaves a picture of the whole page in screenshots/. */
export async function picture({ page }, name, type = "png") {
  if (TAKES_PICTURES) await page.screenshot({ path: `screenshots/${name}.${type}` });
}
