/**
 * Holds every button of the page to `tap_rule.js`: a click that was not meant reaches no listener.
 * Clicks from the keyboard or a screen reader, which follow no press, are never judged. A tap that
 * was meant gets its click even if the browser finds it too clumsy to be one.
 */

import { el, picture } from "./dom.js";
import { covers, TapRule } from "./tap_rule.js";

/** @import {Tap, Target, Verdict} from "./tap_rule.js" */

const CONTROLS = "button, a[href], summary";
/** Packets, cells and cards that one tap plays: a child who drums on one is still playing. */
const PACED = ".t-piece:not(.t-call, [aria-pressed])";
/** A click comes this soon after its finger has lifted, or belongs to no finger. */
const CLICK_MS = 400;
const MARK_MS = 450;
/** A browser may give no click to a finger that slid this far, stayed this long, or was not alone. */
const CLUMSY = { distance: 10, ms: 350 };
/** A finger that stays longer than this is only holding the device. */
const RESTING_MS = 2000;

const rule = new TapRule();
/** By pointer, while it is down. @type {Map<number, {tap: Tap, verdict: Verdict, alone: boolean}>} */
const presses = new Map();
/** The press whose click is to come. @type {{tap: Tap, verdict: Verdict, liftedAt: number} | null} */
let lifted = null;

/** The verdict on a finger that is down. @param {PointerEvent} event */
export const verdictOf = (event) => presses.get(event.pointerId)?.verdict ?? "meant";

export function guardTaps() {
  const changes = ["style", "open", "inert", "hidden", "data-key", "data-control"];
  const watched = { subtree: true, childList: true, attributeFilter: changes };
  new MutationObserver(noteScreen).observe(document.body, watched);
  for (const type of ["transitionend", "animationend", "resize"])
    addEventListener(type, noteScreen, true);
  addEventListener("scroll", () => rule.forgetPlaces(), true);
  addEventListener("pointerdown", press, true);
  addEventListener("pointerup", lift, true);
  addEventListener("pointercancel", (event) => presses.delete(event.pointerId), true);
  addEventListener("click", click, true);
  addEventListener("keydown", dropHeldEnter, true);
}

const topSheet = () => [...document.querySelectorAll("dialog[open]")].pop();

function noteScreen() {
  const sheet = topSheet();
  const controls = [...(sheet ?? document).querySelectorAll(CONTROLS)];
  const inReach = controls.filter((control) => !control.closest("[inert]"));
  rule.noteScreen(performance.now(), [...inReach, ...(sheet ? [sheet] : [])].map(placed));
}

/** A sheet stands for its backdrop. @param {Element} element */
function placed(element) {
  const sheet = element.closest("dialog")?.dataset.sheet ?? "";
  if (element.localName === "dialog") return { name: sheet, rect: null };
  const own = element.getAttribute("data-control") ?? element.getAttribute("data-key");
  return { name: `${sheet}/${own ?? element.textContent}`, rect: element.getBoundingClientRect() };
}

/** @param {MouseEvent} event @returns {Target | null} */
function targetOf({ target }) {
  if (!(target instanceof Element)) return null;
  const control = target.localName === "dialog" ? target : target.closest(CONTROLS);
  if (!control) return null;
  const manner = control.closest("[data-tap]")?.getAttribute("data-tap");
  return {
    ...placed(control),
    pace: manner === "race" || manner === "careful" ? manner : "usual",
    repeats: manner === "steps" ? "always" : control.matches(PACED) ? "paced" : "once",
    player: control.getAttribute("data-player") ?? "",
  };
}

/** @type {(event: MouseEvent, at: number) => Tap} */
const tapOf = (event, at) => ({ x: event.clientX, y: event.clientY, at, target: targetOf(event) });

/** @param {PointerEvent} event */
function press(event) {
  if (event.button !== 0) return;
  // The event's own time is when the finger landed, however late a busy tablet gets to it.
  const tap = tapOf(event, event.timeStamp);
  const verdict = rule.judge(tap);
  for (const other of presses.values()) other.alone = false;
  presses.set(event.pointerId, { tap, verdict, alone: event.isPrimary });
  if (tap.target && verdict !== "meant") markIgnored(tap);
}

/** @param {PointerEvent} event */
function lift(event) {
  const pressed = presses.get(event.pointerId);
  presses.delete(event.pointerId);
  lifted = null;
  if (!pressed) return;
  const { tap, verdict, alone } = pressed;
  const control = verdict === "meant" && clumsilyTapped(event, tap, alone);
  if (control)
    control.dispatchEvent(new MouseEvent("click", { bubbles: true, cancelable: true, detail: 1 }));
  // The browser's own click may come all the same.
  lifted = { tap, verdict: control ? "repeat" : verdict, liftedAt: event.timeStamp };
}

/** @type {(event: PointerEvent, tap: Tap, alone: boolean) => Element | null} */
function clumsilyTapped(event, tap, alone) {
  const { pointerType, clientX: x, clientY: y, timeStamp, target } = event;
  const held = timeStamp - tap.at;
  const neat = alone && held < CLUMSY.ms && Math.hypot(x - tap.x, y - tap.y) < CLUMSY.distance;
  if (pointerType === "mouse" || neat || held > RESTING_MS) return null;
  const control = document.elementFromPoint(tap.x, tap.y)?.closest(CONTROLS);
  if (!control || placed(control).name !== tap.target?.name) return null;
  if (control.matches(":disabled") || isDragged(target)) return null;
  // A child pulls a card off its pile, but slides off a button to change their mind.
  return control.matches(PACED) || covers(control.getBoundingClientRect(), { x, y })
    ? control
    : null;
}

/** The table decides what a dragged card does. @param {EventTarget | null} target */
const isDragged = (target) => target instanceof Element && !!target.closest("[data-dragged]");

/** @param {MouseEvent} event */
function click(event) {
  const pressed = lifted;
  lifted = null;
  if (!pressed || !event.detail || event.timeStamp - pressed.liftedAt > CLICK_MS) return;
  const { tap, verdict } = pressed;
  const now = tapOf(event, tap.at);
  if (!now.target) return;
  // The screen changed under the finger, or Safari gave a near miss to the closest button.
  const elsewhere = now.target.name !== tap.target?.name;
  if (elsewhere ? !rule.isTooNew(now) && (!tap.target || verdict === "meant") : verdict === "meant")
    return;
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** A held Enter would press each button that takes the focus. @param {KeyboardEvent} event */
function dropHeldEnter(event) {
  const steps = event.target instanceof Element && event.target.matches('[data-tap="steps"]');
  if (event.repeat && event.key === "Enter" && !steps) event.preventDefault();
}

/** Shows that the tap was felt, and that a moment's wait is all that it takes. @param {Tap} tap */
function markIgnored({ x, y }) {
  const mark = el("div", { class: "ignored-tap" }, picture("icon-hourglass"));
  mark.style.setProperty("left", `${x}px`);
  mark.style.setProperty("top", `${y}px`);
  (topSheet() ?? document.body).append(mark);
  setTimeout(() => mark.remove(), MARK_MS);
}
