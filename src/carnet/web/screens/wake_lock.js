/** Keeps the screen on during a match: nobody touches a shared one, and a dark phone pauses Snap. */

import { el } from "../dom.js";
import { onGesture } from "../gestures.js";
import { t } from "../texts.js";
import { notify } from "./notices.js";

const CHECK_MS = 1000;
/** With no touch and no move for this long, everyone has gone, and the battery matters more. */
const ABANDONED_MS = 10 * 60 * 1000;
/** A page that is hidden this long after the last touch was probably hidden by the screen's lock. */
const SHORTEST_AUTO_LOCK_MS = 14_000;

let advised = false;

/** @typedef {{hold(): void, release(): void}} Holder Both may be called at any time, and often. */

/**
 * Browsers keep the screen on for a video call. A muted or looping file would not do for Safari or
 * Firefox, and one with sound would stop the family's music. So this shows a live, blank stream.
 * @returns {Holder}
 */
function videoHolder() {
  const canvas = el("canvas", { width: 16, height: 16 });
  // compat playsinline: only an iPhone would otherwise fill its screen with the video.
  const video = el("video", { class: "keep-awake", playsinline: true, "aria-hidden": true });
  video.muted = true;
  return {
    hold() {
      const brush = canvas.getContext("2d");
      if (!video.isConnected) {
        video.srcObject = canvas.captureStream();
        document.body.prepend(video);
      }
      // Each stroke makes a frame.
      brush?.fillRect(0, 0, canvas.width, canvas.height);
      // In Low Power Mode, iOS plays only from a gesture.
      if (video.paused) video.play().catch(() => {});
    },
    release() {
      if (video.srcObject instanceof MediaStream)
        for (const track of video.srcObject.getTracks()) track.stop();
      video.srcObject = null;
      video.remove();
    },
  };
}

/** The wake lock needs https or localhost, and may be refused. @param {Holder} fallback @returns {Holder} */
function lockHolder(fallback) {
  // compat wakeLock, request, release: the fallback serves where there is no wake lock.
  const locks = navigator.wakeLock;
  /** @type {Promise<WakeLockSentinel | null> | null} */
  let lock = null;
  let refused = !locks;
  return {
    hold() {
      if (refused) return fallback.hold();
      lock ??= locks.request("screen").catch(() => {
        refused = true;
        return null;
      });
    },
    release() {
      fallback.release();
      lock?.then((held) => held?.release());
      lock = null;
      refused = !locks;
    },
  };
}

/**
 * @param {() => unknown} progress Gives another value after each move.
 * @returns {() => void} Lets the screen sleep again.
 */
export function keepAwake(progress) {
  const holder = lockHolder(videoHolder());
  const lifetime = new AbortController();
  const { signal } = lifetime;
  let touchedAt = Date.now();
  let movedAt = touchedAt;
  let wentDark = false;
  /** @type {unknown} */
  let lastProgress;

  const abandoned = () => Date.now() - Math.max(touchedAt, movedAt) > ABANDONED_MS;
  const update = () => (document.hidden || abandoned() ? holder.release() : holder.hold());
  const timer = setInterval(() => {
    if (progress() !== lastProgress) movedAt = Date.now();
    lastProgress = progress();
    update();
  }, CHECK_MS);
  onGesture(() => {
    touchedAt = Date.now();
    update();
  }, signal);
  const onVisibility = () => {
    if (document.hidden) wentDark = !abandoned() && Date.now() - touchedAt > SHORTEST_AUTO_LOCK_MS;
    else {
      if (wentDark && !advised) notify(t("shell.play.went_dark"), "lightbulb");
      advised ||= wentDark;
      touchedAt = Date.now();
    }
    update();
  };
  document.addEventListener("visibilitychange", onVisibility, { signal });
  update();
  return () => {
    clearInterval(timer);
    lifetime.abort();
    holder.release();
  };
}
