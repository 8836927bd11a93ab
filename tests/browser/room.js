// A table in line mode, and phones in Chromium. Every wait is for something to be said or shown.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

/** Only a failing test waits this long. */
const PATIENCE = 30000;
const PROGRAM = process.env.SPOILS ?? fileURLToPath(new URL("../../target/debug/spoils", import.meta.url));

export function launchBrowser() {
  const onPath = (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, "chromium"));
  const executablePath = process.env.CHROMIUM ?? onPath.find(existsSync);
  if (!executablePath) throw new Error("chromium is not on the PATH; name it in CHROMIUM");
  return chromium.launch({ executablePath });
}

export class Table {
  #unread = "";

  /** @param {string} words @param {string} home */
  constructor(words, home = mkdtempSync(join(tmpdir(), "spoils-"))) {
    this.home = home;
    this.program = spawn(PROGRAM, [...words.split(" "), "--plain", "--listen", "127.0.0.1:0"], {
      env: { HOME: home, SPOILS_SAVES: join(home, "saves"), LANG: "C.UTF-8" },
      stdio: ["pipe", "pipe", "inherit"],
    });
    this.program.stdout.setEncoding("utf8").on("data", (text) => (this.#unread += text));
  }

  /** Reads on to the next match of `pattern`. @param {RegExp} pattern */
  async says(pattern) {
    const signal = AbortSignal.timeout(PATIENCE);
    for (;;) {
      const found = pattern.exec(this.#unread);
      if (found) {
        this.#unread = this.#unread.slice(found.index + found[0].length);
        return found[0];
      }
      await once(this.program.stdout, "data", { signal }).catch(() => {
        throw new Error(`the table did not say ${pattern} in:\n${this.#unread}`);
      });
    }
  }

  async link() {
    return (await this.says(/http:\S+\n/)).trim();
  }

  /** @param {string} line */
  type(line) {
    this.program.stdin.write(`${line}\n`);
  }

  async crash() {
    if (this.program.kill("SIGKILL")) await once(this.program, "exit");
  }

  async clearAway() {
    await this.crash();
    rmSync(this.home, { recursive: true, force: true });
  }
}

export class Phone {
  taps = 0;
  /** @type {string[]} Errors of the script, and what the page's policy has blocked. */
  faults = [];

  /** @param {import("playwright-core").Page} page */
  constructor(page) {
    this.page = page;
    page.setDefaultTimeout(PATIENCE);
    page.on("pageerror", (error) => this.faults.push(error.message));
    page.on("console", (line) => line.text().includes("Content Security Policy") && this.faults.push(line.text()));
  }

  /**
   * @param {import("playwright-core").Browser} browser
   * @param {string} link
   * @param {import("playwright-core").BrowserContextOptions} options
   */
  static async open(browser, link, options = {}) {
    const handset = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true, locale: "en-GB" };
    const phone = new Phone(await (await browser.newContext({ ...handset, ...options })).newPage());
    await phone.page.goto(link);
    return phone;
  }

  /** The button whose accessible name begins with `words`. @param {string} words */
  button(words) {
    const escaped = words.replace(/[^\p{L}\d ]/gu, "\\$&");
    return this.page.getByRole("button", { name: new RegExp(`^${escaped}`) });
  }

  /** @param {...string} names */
  async tap(...names) {
    for (const name of names) {
      await this.button(name).tap();
      this.taps += 1;
    }
  }

  /** @param {string | RegExp} words */
  async shows(words) {
    await this.page.getByText(words).filter({ visible: true }).first().waitFor();
  }

  /** What is too small for a thumb, or reaches past the edge of the screen. */
  misfits() {
    return this.page.evaluate(() => {
      const targets = [...document.querySelectorAll("#view button, #view input")];
      const small = targets.filter((it) => Math.min(it.getBoundingClientRect().width, it.getBoundingClientRect().height) < 44);
      const all = [...document.querySelectorAll("#view *")];
      const wide = all.filter((it) => it.getBoundingClientRect().right > innerWidth + 0.5 && !it.closest("h1"));
      const low = [...document.querySelectorAll("footer button")].filter((it) => it.getBoundingClientRect().bottom > innerHeight);
      return [...small, ...wide, ...low].map((it) => it.outerHTML.slice(0, 80));
    });
  }
}
