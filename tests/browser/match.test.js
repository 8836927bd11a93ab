// An evening with real pages: `npm test` here, after `cargo build`.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, before, test } from "node:test";
import { Phone, Table, launchBrowser } from "./room.js";

/** @type {import("playwright-core").Browser} */
let browser;
before(async () => (browser = await launchBrowser()));
after(() => browser.close());

/** Eight robots to five compartments, and the seal. */
const WHOLE_TURN = "THOR1 MK1 R1-A1 MIC2 R2-A1 HEX3 ST2 KD3 R3-A1 CHEM4 R4-A1 GRAF5 R5-A1 Seal".split(" ");

/** @param {import("node:test").TestContext} context @param {string} words @param {string} [home] */
function openTable(context, words, home) {
  const table = new Table(words, home);
  context.after(() => table.clearAway());
  return table;
}

/** @param {string} link @param {string} name @param {import("playwright-core").BrowserContextOptions} [options] */
async function sitDown(link, name, options) {
  const phone = await Phone.open(browser, link, options);
  await phone.tap(name);
  return phone;
}

/** @param {Phone} phone @param {string} robot @param {string} place */
async function hasSent(phone, robot, place) {
  await phone.button(`${robot}, ${place}`).waitFor();
}

/** Answers the question, if the orders raise one. @param {Phone} phone */
async function finishSealing(phone) {
  const [question, sealed] = [phone.page.locator("#SealAnyway"), phone.page.locator(".done")];
  await question.or(sealed).waitFor();
  if (await question.isVisible()) await question.tap();
  await sealed.waitFor();
}

test("three phones and a keyboard play a match to its champion", async (context) => {
  const table = openTable(context, "raid --players Ann,Bo,Cy,Di --board balanced --first-to 2 --seed 1");
  const link = await table.link();
  const ann = await sitDown(link, "Ann");
  await table.says(/Ann has joined/);
  const bo = await sitDown(link, "Bo", { colorScheme: "dark" });
  const cy = await sitDown(link, "Cy", { locale: "ru-RU" });
  await table.says(/No phone yet: Di\./);
  table.type("start");
  const phones = [ann, bo, cy];
  const fit = async () => assert.deepEqual((await Promise.all(phones.map((it) => it.misfits()))).flat(), []);

  for (const game of [1, 2]) {
    for (let turn = 1; turn <= 5; turn += 1) {
      await ann.shows(`Turn ${turn} of 5`);
      table.type("ready");
      await bo.shows("Look away from the table: Di plans there.");
      table.type("seal!");

      const taps = ann.taps;
      if (turn === 1) {
        await ann.tap(...WHOLE_TURN);
        await ann.shows("Your orders are sealed.");
        assert.equal(ann.taps - taps, 14);
      } else {
        await ann.tap("Tip", "Take it", "Seal");
        await finishSealing(ann);
      }
      await bo.tap("MIC2", "R2-A1");
      await hasSent(bo, "MIC2", "R2-A1");
      await fit();
      await Promise.all([bo.tap("Seal"), cy.tap("Готово")]);
      await Promise.all([bo, cy].map(finishSealing));

      await bo.shows("Ann gives the signal.");
      await ann.tap("Signal");
      await table.says(new RegExp(`Turn ${turn} is played`));
      await Promise.all([ann.shows(/You bring home \d/), cy.shows("Ваша добыча")]);
      await fit();
      await ann.tap(turn < 5 ? "Next turn" : "Final standings");
    }
    await bo.shows(/Ann wins with/);
    if (game === 1) await ann.tap("Rematch");
  }
  await bo.shows("Ann is the champion, with 2 wins!");
  await fit();
  const bars = await bo.page.locator(".race rect").evaluateAll((all) => all.map((it) => it.getBoundingClientRect().width));
  assert.ok(new Set(bars).size > 2, "the scoreboard's bars differ in length");

  const [download] = await Promise.all([bo.page.waitForEvent("download"), bo.tap("Take the game home")]);
  assert.match(readFileSync(await download.path(), "utf8"), /<h1>Ann is the champion.*Game 1, on .*Game 2, on /s);
  table.type("quit");
  await bo.shows("This table has closed.");
  assert.ok(await bo.button("Take the game home").isDisabled());
  assert.deepEqual(phones.flatMap((it) => it.faults), []);
});

test("a reload, a second tab, a spell offline and a lost answer lose nothing", async (context) => {
  const table = openTable(context, "raid --players Ann,Bo --board balanced");
  const link = await table.link();
  const [ann, bo] = [await sitDown(link, "Ann"), await sitDown(link, "Bo")];
  await ann.tap("THOR1", "R1-A1");
  await hasSent(ann, "THOR1", "R1-A1");

  // The address alone keeps the seat, and so does the storage alone.
  await ann.page.evaluate(() => localStorage.clear());
  await ann.page.reload();
  await hasSent(ann, "THOR1", "R1-A1");
  const tab = new Phone(await ann.page.context().newPage());
  await tab.page.goto(link);
  await tab.tap("MIC2", "R2-A1");
  await hasSent(ann, "MIC2", "R2-A1");
  await tab.page.close();

  await ann.page.context().setOffline(true);
  await ann.tap("HEX3", "R3-A1", "GRAF5", "R5-A1");
  await ann.shows("Out of touch with the table.");
  const waiting = await ann.page.locator(".pending").evaluateAll((buttons) => buttons.map((it) => it.id));
  assert.deepEqual(waiting, ["R3-A1", "R5-A1", "HEX3", "GRAF5"]);
  await bo.tap("Seal", "Seal anyway");
  await ann.page.context().setOffline(false);
  await Promise.all([ann.shows("Back in touch."), ann.shows("Sealed: Bo.")]);
  await hasSent(ann, "HEX3", "R3-A1");
  await hasSent(ann, "GRAF5", "R5-A1");

  // "Take it" gives way to the tray, and the second half of a double tap must not fall on what is there.
  await ann.tap("Tip");
  await ann.page.locator("#TakeTip:enabled").waitFor();
  await ann.page.evaluate(async () => {
    const { x, y } = /** @type {Element} */ (document.getElementById("TakeTip")).getBoundingClientRect();
    const [first, second] = [0, 1].map(() => new MouseEvent("click", { bubbles: true, clientX: x + 20, clientY: y + 20 }));
    document.getElementById("TakeTip")?.dispatchEvent(first);
    while (!document.getElementById("Undo")) await new Promise(requestAnimationFrame);
    document.getElementById("Undo")?.dispatchEvent(second);
  });
  await ann.tap("Undo");

  // The table gets this undo twice, since its first answer is lost.
  let undos = 0;
  await ann.page.route("**/pad", async (route) => {
    if (!route.request().postData()?.includes("Undo") || (undos += 1) > 1) return route.continue();
    await route.fetch();
    return route.abort();
  });
  await ann.tap("Undo", "KD3", "R3-A1");
  await hasSent(ann, "KD3", "R3-A1");
  assert.equal(undos, 2);
  await hasSent(ann, "GRAF5", "home");
  await hasSent(ann, "HEX3", "R3-A1");
  assert.deepEqual([...ann.faults, ...bo.faults], []);
});

test("a typed name stays text, and after a crash the host lets each phone back in", async (context) => {
  const [table, name] = [openTable(context, "raid --players Ann,Bo"), "<img src=x>"];
  const link = await table.link();
  const ann = await sitDown(link, "Ann");
  const cy = await Phone.open(browser, link);
  await cy.page.getByLabel("Your name").fill(name);
  await cy.tap("Join");
  await ann.shows(name);
  assert.equal(await ann.page.locator("img").count(), 0);
  table.type("start");
  await cy.tap("THOR1", "R1-A1");
  await hasSent(cy, "THOR1", "R1-A1");
  await ann.tap("Seal", "Seal anyway");
  await ann.shows("Your orders are sealed.");
  await table.crash();
  await ann.shows("Out of touch with the table.");

  const resumed = openTable(context, "resume", table.home);
  await cy.page.goto(await resumed.link());
  await cy.tap(name);
  await cy.shows("Waiting for the host.");
  await resumed.says(/Type admit or refuse/);
  resumed.type("admit");
  resumed.type("start");
  await hasSent(cy, "THOR1", "R1-A1");
  await cy.shows("Sealed: Ann.");

  await cy.tap("Give up this seat", "Stay", "Give up this seat", "Give it up");
  await cy.shows("This phone has no seat now.");
});
