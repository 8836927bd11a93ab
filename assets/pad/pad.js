// Sends taps to the table, and shows what it answers. The rules and the sentences are all the table's.
// Plain http is no secure context, so nothing here may need one.

/**
 * @typedef {object} Answer The whole view, as `src/pad/wire.rs` has it.
 * @property {string} mark
 * @property {?string} html
 * @property {string} scene
 * @property {?object} stamp
 * @property {?number} clock
 * @property {?string} seat
 * @property {?string} refusal
 */
/** @typedef {{ hand: string[], look: string }} Focus */
/** @typedef {{ wait: string } | { join: { name: string, nonce: string } } | { tap: { word: string, stamp: ?object } }} Wish */
/** @typedef {Focus & { wish: Wish, scene: string, tries: number }} Errand */

const LINK = new URL(".", import.meta.url);
// In milliseconds. The table holds a wait for 8 seconds.
const PATIENCE = { wait: 11000, errand: 4000 };
const RETRY = 700;
const NOTICE = 3500;
const URGENT = 10000;
const MANY_FAILURES = 12;
const DOUBLE_TAP = { time: 400, pixels: 16 };

let seat = location.hash.slice(1) || remembered();
/** @type {Focus} */
let thumb = { hand: [], look: "" };
/** @type {Pick<Answer, "mark" | "scene" | "stamp">} */
let shown = { mark: "", scene: "", stamp: null };
/** @type {Errand[]} Taps that the table has not answered, the oldest first. */
const errands = [];
/** How many errands have been made or finished. A wait that is older than one of them may bring an older view. */
let era = 0;
let waiting = new AbortController();
let failures = 0;
/** @type {?number} When the clock reaches zero. */
let deadline = null;
/** @type {?{ button: Element, event: MouseEvent }} Forgotten when someone else moves the game on. */
let lastClick = null;
/** @type {Map<string, number>} */
const noticeTimers = new Map();

/** @param {string} id */
function element(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

// A private window may have no storage, and a scanner's own browser forgets it. The address keeps the seat there.
function remembered() {
  try {
    const [link, secret] = (localStorage.getItem("seat") ?? "").split(" ");
    return link === LINK.pathname ? secret : "";
  } catch {
    return "";
  }
}

/** @param {string} secret */
function remember(secret) {
  seat = secret;
  history.replaceState(null, "", `#${secret}`);
  try {
    localStorage.setItem("seat", `${LINK.pathname} ${secret}`);
  } catch {
    // The address has it.
  }
}

/**
 * @param {Focus & { wish: Wish }} question
 * @param {number} patience
 * @param {AbortController} controller
 * @returns {Promise<?Answer>} null if the table did not answer
 */
async function ask({ hand, look, wish }, patience, controller) {
  const timer = setTimeout(() => controller.abort("silence"), patience);
  try {
    const response = await fetch(new URL("pad", LINK), {
      method: "POST",
      headers: { "Content-Type": "application/json", ...(seat ? { "X-Seat": seat } : {}) },
      body: JSON.stringify({ hand, look, wish }),
      signal: controller.signal,
    });
    if (response.status === 404 || response.status === 410) noteClosed();
    const answer = response.ok ? await response.json() : null;
    noteTouch(answer !== null);
    return answer;
  } catch {
    if (controller.signal.reason !== "again") noteTouch(false);
    return null;
  } finally {
    clearTimeout(timer);
  }
}

/** What is shown can still be read, but no button would reach the table. */
function noteClosed() {
  element("closed").hidden = false;
  for (const button of element("view").querySelectorAll("button")) button.disabled ||= !button.dataset.open;
}

/** One failure alone may be a connection that had gone stale. @param {boolean} isInTouch */
function noteTouch(isInTouch) {
  failures = isInTouch ? 0 : failures + 1;
  if (isInTouch && !element("lost").hidden) flash("back");
  element("lost").hidden = failures < 2 || !element("closed").hidden;
  element("long-lost").hidden = failures < MANY_FAILURES || element("lost").hidden;
  document.body.classList.toggle("lost", failures >= 2);
}

/** @param {string} id */
function flash(id) {
  element(id).hidden = false;
  clearTimeout(noticeTimers.get(id));
  noticeTimers.set(id, window.setTimeout(() => (element(id).hidden = true), NOTICE));
}

function pauseAfterFailure() {
  return new Promise((resume) => setTimeout(resume, failures > 1 ? RETRY : 0));
}

async function keepWaiting() {
  while (element("closed").hidden) {
    const began = era;
    waiting = new AbortController();
    // While in doubt it asks for the view at once, to know that it is back.
    const answer = await ask({ ...thumb, wish: { wait: failures ? "" : shown.mark } }, PATIENCE.wait, waiting);
    if (!answer) await pauseAfterFailure();
    else if (began === era && errands.length === 0) {
      if (answer.scene !== shown.scene) lastClick = null;
      show(answer);
    }
    await running;
  }
}

let running = Promise.resolve();

/** @param {Wish} wish */
function send(wish) {
  errands.push({ ...thumb, wish, scene: shown.scene, tries: 0 });
  era += 1;
  if (errands.length === 1) running = runErrands();
}

async function runErrands() {
  while (errands.length > 0 && element("closed").hidden) {
    const errand = errands[0];
    // A quick thumb is ahead of the answers. A second try must keep its stamp, or it could count twice.
    if ("tap" in errand.wish && errand.tries === 0 && errand.scene === shown.scene) errand.wish.tap.stamp = shown.stamp;
    errand.tries += 1;
    const answer = await ask(errand, PATIENCE.errand, new AbortController());
    if (!answer) {
      await pauseAfterFailure();
      continue;
    }
    errands.shift();
    era += 1;
    if (answer.seat) {
      remember(answer.seat);
      askAgain();
    }
    // The first try may have come through, and then the refusal is only of its twin.
    const mayBeATwin = errand.tries > 1 && "tap" in errand.wish && errand.scene === answer.scene;
    if (answer.refusal && !mayBeATwin) {
      element("refusal").textContent = answer.refusal;
      flash("refusal");
    }
    show(answer);
  }
}

function askAgain() {
  waiting.abort("again");
}

/** @param {Answer} answer */
function show(answer) {
  const isNewScene = answer.scene !== shown.scene;
  shown = answer;
  deadline = answer.clock === null ? null : performance.now() + answer.clock;
  if (answer.html !== null) {
    const template = document.createElement("template");
    template.innerHTML = answer.html;
    const focused = document.activeElement;
    morph(element("view"), template.content);
    // A screen reader whose button has gone would start again from the top.
    if (focused && !focused.isConnected) document.querySelector("footer")?.focus({ preventScroll: true });
  }
  if (isNewScene) {
    if (answer.stamp) remember(seat);
    thumb = { hand: [], look: "" };
    document.querySelector("main")?.scrollTo(0, 0);
  }
  showThumb();
  showClock();
}

/**
 * Changes only what differs, so that a finger, a half-typed name and a screen reader all keep their place.
 * @param {Node} old
 * @param {Node} fresh
 */
function morph(old, fresh) {
  const wanted = [...fresh.childNodes];
  wanted.forEach((node, index) => {
    const twin = old.childNodes[index];
    if (!twin) old.appendChild(node);
    else if (twin.nodeName !== node.nodeName || idOf(twin) !== idOf(node)) twin.replaceWith(node);
    else if (twin instanceof Element && node instanceof Element) morphElement(twin, node);
    else if (twin.nodeValue !== node.nodeValue) twin.nodeValue = node.nodeValue;
  });
  while (old.childNodes.length > wanted.length) old.lastChild?.remove();
}

/** @param {Node} node */
function idOf(node) {
  return node instanceof Element ? node.id : "";
}

/** @param {Element} old @param {Element} fresh */
function morphElement(old, fresh) {
  for (const name of old.getAttributeNames()) if (!fresh.hasAttribute(name)) old.removeAttribute(name);
  for (const { name, value } of fresh.attributes) if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  morph(old, fresh);
}

function showThumb() {
  for (const robot of document.querySelectorAll("[data-robot]")) {
    robot.setAttribute("aria-pressed", String(thumb.hand.includes(robot.id)));
  }
  // Each button is known by its id, so those whose taps still wait can be marked without knowing what they do.
  const pending = errands.flatMap(({ hand, look, wish }) => ("tap" in wish ? [...hand, look, wish.tap.word] : []));
  for (const button of document.querySelectorAll("#view button")) {
    button.classList.toggle("pending", pending.includes(button.id));
  }
}

function showClock() {
  const face = document.getElementById("clock");
  if (!face || deadline === null) return;
  const left = Math.max(0, deadline - performance.now());
  const seconds = Math.ceil(left / 1000);
  const text = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  if (face.textContent !== text) face.textContent = text;
  face.classList.toggle("urgent", left <= URGENT);
}

/** @param {string} name */
function join(name) {
  if (errands.some(({ wish }) => "join" in wish)) return;
  const nonce = [...crypto.getRandomValues(new Uint8Array(16))].map((it) => it.toString(16).padStart(2, "0")).join("");
  send({ join: { name, nonce } });
}

/** @param {DOMStringMap} button */
function press({ robot, look, takesHand, word }) {
  if (robot) {
    const others = thumb.hand.filter((it) => it !== robot);
    thumb = { ...thumb, hand: others.length < thumb.hand.length ? others : [...others, robot] };
  }
  if (look !== undefined) thumb = { ...thumb, look };
  const command = takesHand !== undefined && thumb.hand.length > 0 ? "Send" : word;
  send(command ? { tap: { word: command, stamp: shown.stamp } } : { wait: "" });
  if (command) thumb = { ...thumb, hand: [] };
  showThumb();
}

/**
 * Whether it is the second half of a double tap, whose first half has put another button there.
 * @param {Element} button
 * @param {MouseEvent} event
 */
function isAnEcho(button, event) {
  const last = lastClick;
  lastClick = { button, event };
  if (!last || last.button === button || event.timeStamp - last.event.timeStamp > DOUBLE_TAP.time) return false;
  const hasGone = !last.button.isConnected;
  return hasGone && Math.hypot(event.clientX - last.event.clientX, event.clientY - last.event.clientY) < DOUBLE_TAP.pixels;
}

document.addEventListener("click", (event) => {
  const button = event.target instanceof Element ? event.target.closest("button") : null;
  if (!button || button.form || isAnEcho(button, event)) return;
  const { name, open, close, download } = button.dataset;
  if (name) join(name);
  else if (open) /** @type {HTMLDialogElement} */ (element(open)).showModal();
  else if (close) /** @type {HTMLDialogElement} */ (element(close)).close();
  else if (download) Object.assign(document.createElement("a"), { href: new URL(download, LINK), download: "" }).click();
  else press(button.dataset);
});

document.addEventListener("submit", (event) => {
  event.preventDefault();
  join(/** @type {HTMLInputElement} */ (element("name")).value);
});

// A phone that has been locked may hold a dead connection that still looks alive.
document.addEventListener("visibilitychange", () => document.hidden || askAgain());
window.addEventListener("pageshow", ({ persisted }) => persisted && askAgain());
window.addEventListener("online", askAgain);
window.addEventListener("offline", askAgain);

setInterval(showClock, 200);
keepWaiting();
