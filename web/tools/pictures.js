// The site's icons and the card that a chat shows for a link, put together from the game's art.

import { readFileSync } from "node:fs";
import { Resvg, initWasm } from "@resvg/resvg-wasm";

/** @type {(name: string) => string} */
const art = (name) => readFileSync(new URL(`../../assets/art/${name}.svg`, import.meta.url), "utf8");

/** @type {(name: string, place: string) => string} */
const placed = (name, place) => art(name).replace("<svg ", `<svg ${place} `);

/**
 * One square of a sheet of sprites.
 * @type {(name: string, id: string, x: number, y: number, side: number) => string}
 */
function sprite(name, id, x, y, side) {
  const corner = art(name).match(`id="${id}" transform="translate\\((\\d+ \\d+)\\)"`)?.[1];
  if (!corner) {
    throw new Error(`no art has the id ${id}`);
  }
  const sheet = placed(name, `x="${x}" y="${y}" width="${side}" height="${side}"`);
  return sheet.replace(/viewBox="[^"]*"/, `viewBox="${corner} 100 100"`);
}

/** @type {(body: string, x: number, y: number, side: number) => string[]} */
const shark = (body, x, y, side) => ["baby-tail", body].map((id) => sprite("sharks", id, x, y, side));

/** @type {(width: number, height: number, contents: string[]) => string} */
const inTheSea = (width, height, contents) => `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}">
  <linearGradient id="depth" x2="0" y2="1"><stop stop-color="#1c82b4"/><stop offset="1" stop-color="#0b2f55"/></linearGradient>
  <rect width="${width}" height="${height}" fill="url(#depth)"/>${contents.join("")}</svg>`;

/** @returns {Promise<Record<string, Uint8Array>>} PNG files, by name. */
export async function drawPictures() {
  await initWasm(readFileSync(new URL("../node_modules/@resvg/resvg-wasm/index_bg.wasm", import.meta.url)));
  /** @type {(svg: string, width: number) => Uint8Array} */
  const png = (svg, width) => new Resvg(svg, { fitTo: { mode: "width", value: width } }).render().asPng();
  // A launcher may cut off all but the middle four fifths.
  const icon = inTheSea(100, 100, shark("baby", 12, 12, 76));
  const card = inTheSea(1200, 630, [
    placed("backdrop", 'y="-45" width="1200" height="675"'),
    placed("logo", 'x="250" y="70" width="700" height="148"'),
    ...shark("baby-biting", 210, 240, 330),
    sprite("sea", "fish-1", 560, 340, 150),
    sprite("sea", "fish-2", 710, 270, 160),
    sprite("sea", "fish-3", 860, 360, 170),
  ]);
  return { "icon-192.png": png(icon, 192), "icon-512.png": png(icon, 512), "card.png": png(card, 1200) };
}
