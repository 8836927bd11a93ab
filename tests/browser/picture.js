// Makes the README's picture of a pad: `npm run picture` here, after `cargo build`.

import { fileURLToPath } from "node:url";
import { Phone, Table, launchBrowser } from "./room.js";

const path = fileURLToPath(new URL("../../docs/pictures/pad.png", import.meta.url));
const browser = await launchBrowser();
const table = new Table("raid --players Ann,Bo,bot:normal,bot:hard --board balanced --seed 4");
try {
  const link = await table.link();
  const viewport = { width: 390, height: 720 };
  const ann = await Phone.open(browser, link, { viewport, deviceScaleFactor: 1.5, colorScheme: "dark", reducedMotion: "reduce" });
  await ann.tap("Ann");
  await (await Phone.open(browser, link)).tap("Bo");
  await ann.tap("THOR1", "ST2", "R1-B1", "MIC2", "R2-A1");
  await ann.button("MIC2, R2-A1").waitFor();
  await ann.page.evaluate(() => scrollTo(0, 0));
  await ann.page.screenshot({ path });
} finally {
  await table.clearAway();
  await browser.close();
}
