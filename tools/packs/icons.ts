import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import gameIcons from "@iconify-json/game-icons/icons.json" with { type: "json" };

const ICONS: Record<string, { body: string } | undefined> = gameIcons.icons;
const INK = "#f6efdc";

/** Draws a game-icons.net picture on a coloured tile. */
export function writeIcon(dist: string, name: string, icon: string, color: string): void {
  const body = ICONS[icon]?.body;
  if (!body) throw new Error(`${name}: there is no icon called "${icon}".`);

  // Without a size, the canvas would draw it at 150 pixels.
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="512" height="512" viewBox="0 0 512 512">
<rect width="512" height="512" rx="56" fill="${color}"/>
<g transform="translate(51 51) scale(.8)">${body.replaceAll("currentColor", INK)}</g>
</svg>
`;
  const file = join(dist, "icons", `${name}.svg`);
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, svg);
}
