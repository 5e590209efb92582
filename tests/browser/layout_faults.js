/** Lists what a person needs on the page and cannot see or tap, even by scrolling up and down. */
(target) => {
  /** A name or a title may end in "…", but not sooner than this. */
  const FEWEST_LETTERS = 5;
  const SMALLEST_TYPE = 9;
  /** What is painted on the table but lets taps through. */
  const PAINTED = ".t-bubble, .t-disc, .t-name, .t-token, .t-face, .t-words, .t-tally, .t-status p";

  const top = [...document.querySelectorAll("dialog[open]")].pop() ?? document.body;
  const found = new Set();
  const style = (element) => getComputedStyle(element);
  const lineage = (element) =>
    element ? [element, ...(element === top ? [] : lineage(element.parentElement))] : [];
  const nameOf = ({ dataset, className, textContent }) =>
    dataset.control ?? dataset.key ?? `${className} ${textContent.slice(0, 24)}`.trim();
  const report = (fault, element) => found.add(`${fault}: ${nameOf(element)}`);

  const isShown = (element) =>
    element.checkVisibility({ visibilityProperty: true }) &&
    !element.closest("[inert], .notices, .link-state, .t-bubble, .t-key, option") &&
    !lineage(element).some((each) => style(each).clipPath === "inset(50%)");

  const page = document.scrollingElement;
  const scrolled = new Map();
  /** Scrolls as a person can: `scrollIntoView` would move boxes that hide their overflow too. */
  function bringIntoSight(element, measure) {
    const scrollers = lineage(element).filter((each) => /auto|scroll/.test(style(each).overflowY));
    if (!lineage(element).some((each) => style(each).position === "fixed")) scrollers.push(page);
    for (const scroller of scrollers) {
      if (scroller.scrollHeight <= scroller.clientHeight) continue;
      if (!scrolled.has(scroller)) scrolled.set(scroller, scroller.scrollTop);
      const frame =
        scroller === page ? { y: 0, height: innerHeight } : scroller.getBoundingClientRect();
      const box = measure();
      scroller.scrollTop += box.y + box.height / 2 - frame.y - frame.height * 0.4;
    }
    return measure();
  }

  const isOffScreen = ({ left, right, top: y, bottom, height }) =>
    left < -1 ||
    right > innerWidth + 1 ||
    (height < innerHeight * 0.7 && (y < -1 || bottom > innerHeight + 1));

  function checkControl(control) {
    const box = bringIntoSight(control, () => control.getBoundingClientRect());
    if (isOffScreen(box)) return report("off screen", control);
    const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
    const lands = ([dx, dy]) => {
      const hit = document.elementFromPoint(x + dx, y + dy);
      return control.contains(hit) || hit?.closest("label")?.control === control;
    };
    const far = target / 2 - 1.5;
    if (!lands([0, 0])) report("covered", control);
    else if (
      ![
        [far, 0],
        [-far, 0],
        [0, far],
        [0, -far],
      ].every(lands)
    )
      report("too small", control);
  }

  /** Whether something else is painted over this point of `element`. */
  function isCovered(element, x, y) {
    const hit = document.elementFromPoint(x, y);
    const whole = element.closest(".t-piece, .t-status, button") ?? element;
    if (!hit || whole.contains(hit) || hit.contains(whole)) return false;
    // An empty button that lies over cards, to take their taps, paints nothing.
    return !(hit.matches(".t-piece") && style(hit).backgroundColor === "rgba(0, 0, 0, 0)");
  }

  function checkText(node) {
    const element = node.parentElement;
    const range = document.createRange();
    range.selectNodeContents(node);
    const cutter = lineage(element).find((each) => style(each).textOverflow === "ellipsis");
    if (cutter) range.setEnd(node, Math.min(node.length, FEWEST_LETTERS + 1));
    if (Number.parseFloat(style(element).fontSize) < SMALLEST_TYPE * (target / 44))
      report("tiny type", element);
    const frames = lineage(element).filter(
      (each) => each.matches("button") || style(each).overflowX !== "visible",
    );
    const lines = range.getClientRects().length;
    for (const line of new Set(lines ? [0, lines - 1] : [])) {
      const box = bringIntoSight(element, () => range.getClientRects()[line]);
      const y = box.y + box.height / 2;
      const isCut = (frame) => {
        const { left, right, top: start, bottom } = frame.getBoundingClientRect();
        return box.left < left - 1 || box.right > right + 1 || y < start || y > bottom;
      };
      if (isOffScreen({ left: box.left, right: box.right, top: y, bottom: y, height: 0 }))
        report("off screen", element);
      else if (frames.some(isCut)) report("clipped", element);
      else if ([0.1, 0.5, 0.9].some((at) => isCovered(element, box.x + box.width * at, y)))
        report("covered", element);
    }
  }

  function checkPicture(element) {
    const box = bringIntoSight(element, () => element.getBoundingClientRect());
    const piece = element.closest(".t-piece");
    if (isOffScreen(box)) report("off screen", piece);
    else if (Math.min(box.width, box.height) < target * 0.4) report("too small", piece);
    else if (isCovered(element, box.x + box.width / 2, box.y + box.height / 2))
      report("covered", piece);
  }

  const shown = (selector) => [...top.querySelectorAll(selector)].filter(isShown);
  shown("button, a[href], input, select, summary").forEach(checkControl);

  const painted = [...top.querySelectorAll(PAINTED)];
  for (const each of painted) each.style.setProperty("pointer-events", "auto");
  shown(".t-disc, .t-token, .t-call .t-signs").forEach(checkPicture);
  for (const element of shown(":not(svg, svg *, script, noscript, :empty)"))
    for (const node of element.childNodes)
      if (node.nodeType === Node.TEXT_NODE && node.data.trim()) checkText(node);
  for (const each of painted) each.style.removeProperty("pointer-events");

  for (const each of [page, ...shown(".sheet-body, .veil, .t-scroller, .curtain, .strips")])
    if (each.scrollWidth > each.clientWidth + 1) report("scrolls sideways", each);
  for (const [scroller, scrollTop] of scrolled) scroller.scrollTop = scrollTop;
  return [...found];
};
