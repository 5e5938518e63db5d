// What can be wrong with a screen. Each of these runs in the page, so it uses nothing outside itself,
// and gives a sentence for each fault.

/** Places that something else is drawn over, or takes the touch from. */
export function coveredPlaces(places: Element[]) {
  const nameOf = (element: Element) => element.ariaLabel ?? element.outerHTML.slice(0, 90);
  const isDrawn = (element: Element) => {
    const { backgroundColor, backgroundImage } = getComputedStyle(element);
    const hasText = [...element.childNodes].some((node) => node instanceof Text);
    const isFilled = backgroundColor !== "rgba(0, 0, 0, 0)" || backgroundImage !== "none";
    return element.checkVisibility({ opacityProperty: true }) && (hasText || isFilled);
  };
  const coversOf = (find: (x: number, y: number, place: Element) => Element | undefined) =>
    places.flatMap((control) => {
      // A radio button's own picture lies beside it, in its label.
      const place = control.closest("label") ?? control;
      const { x, y, width, height } = place.getBoundingClientRect();
      const shares = [0.06, 0.5, 0.94];
      const points = shares.flatMap((across) =>
        // Not the corners, which are round.
        (across === 0.5 ? shares : [0.2, 0.5, 0.8]).map((down) => [across, down]),
      );
      const cover = points
        .map(([across, down]) => find(x + across * width, y + down * height, place))
        .find((found) => found && !place.contains(found));
      return cover ? [`${nameOf(control)} is covered by ${nameOf(cover)}`] : [];
    });

  // The tests' own sheet keeps the pointer from what the guard has not yet let go.
  const sheets = [...document.adoptedStyleSheets];
  document.adoptedStyleSheets = [];
  const touched = coversOf((x, y) => document.elementFromPoint(x, y) ?? document.body);
  const everything = new CSSStyleSheet();
  everything.replaceSync(".pointer-events-none { pointer-events: auto !important }");
  document.adoptedStyleSheets = [everything];
  const seen = coversOf((x, y, place) =>
    document.elementsFromPoint(x, y).find((each) => place.contains(each) || isDrawn(each)),
  );
  document.adoptedStyleSheets = sheets;
  return [...new Set([...touched, ...seen])];
}

/** Places that are smaller than this on their longer side, or on their shorter. */
export function smallPlaces(places: Element[], [longer, shorter]: readonly number[]) {
  return places.flatMap((place) => {
    const { width, height } = place.getBoundingClientRect();
    const isSmall = Math.max(width, height) < longer || Math.min(width, height) < shorter;
    return isSmall ? [`a place is only ${width}×${height}`] : [];
  });
}

/** Things that are not whole on the screen. With `mayScroll`, those that no scrolling brings there. */
export function outOfSight(things: Element[], mayScroll: boolean) {
  const sides = [
    ["overflowX", "left", "right"],
    ["overflowY", "top", "bottom"],
  ] as const;
  const isCut = (thing: Element, [overflow, start, end]: (typeof sides)[number]) => {
    let box = thing.getBoundingClientRect();
    const isPast = (frame: DOMRect) =>
      box[start] < frame[start] - 1.5 || box[end] > frame[end] + 1.5;
    for (let outer = thing.parentElement; outer; outer = outer.parentElement) {
      const kind = getComputedStyle(outer)[overflow];
      if (kind === "visible") continue;
      if (mayScroll && (kind === "auto" || kind === "scroll")) box = outer.getBoundingClientRect();
      else if (isPast(outer.getBoundingClientRect())) return true;
    }
    const { scrollHeight } = document.documentElement;
    const page = new DOMRect(0, -scrollY, innerWidth, scrollHeight);
    return isPast(mayScroll ? page : new DOMRect(0, 0, innerWidth, innerHeight));
  };
  return things
    .filter((thing) =>
      thing.checkVisibility({ visibilityProperty: true })
        ? !thing.closest(".sr-only") && sides.some((side) => isCut(thing, side))
        : !mayScroll,
    )
    .map((thing) => `"${thing.ariaLabel ?? thing.textContent}" is out of sight`);
}

/** Different names of which the same letters are seen, and names that show too little to read. */
export function namesAlike(names: HTMLElement[]) {
  const seenOf = (name: HTMLElement) => {
    const short = name.querySelector<HTMLElement>("[data-short]");
    if (short) return short.scrollWidth > short.clientWidth + 1 ? "" : short.dataset.short;
    const text = document.createTreeWalker(name, NodeFilter.SHOW_TEXT).nextNode() as Text;
    const frame = name.getBoundingClientRect();
    const range = new Range();
    const isSeen = (_: string, at: number) => {
      range.setStart(text, at);
      range.setEnd(text, at + 1);
      const { right, bottom } = range.getBoundingClientRect();
      return right <= frame.right + 1 && bottom <= frame.bottom + 4;
    };
    return text.data.split("").filter(isSeen).join("");
  };
  const shown = names
    .filter((name) => name.checkVisibility() && name.textContent && !name.closest(".sr-only"))
    .map((name) => ({ whole: name.textContent, seen: seenOf(name) }));
  return shown.flatMap(({ whole, seen }) => {
    if (seen !== whole && seen.replaceAll("…", "").length < 2) return [`${whole} reads "${seen}"`];
    const twin = shown.find((other) => other.seen === seen && other.whole !== whole);
    return twin ? [`${whole} and ${twin.whole} both read "${seen}"`] : [];
  });
}

/** Text outside a picture that is under 11 px, or that spills from its button or from the page. */
export function badTexts(body: HTMLElement) {
  const faults = [];
  const texts = document.createTreeWalker(body, NodeFilter.SHOW_TEXT);
  const range = new Range();
  while (texts.nextNode()) {
    const { parentElement: parent, textContent } = texts.currentNode;
    const isSeen = parent.checkVisibility({ opacityProperty: true, visibilityProperty: true });
    if (!textContent.trim() || !isSeen || parent.closest("svg, [data-picture], .sr-only")) continue;
    range.selectNode(texts.currentNode);
    const box = range.getBoundingClientRect();
    const style = getComputedStyle(parent);
    if (box.width === 0 || style.clipPath === "inset(50%)") continue;

    const picture = parent.closest("[data-tv]");
    const scale = (picture && parseFloat(getComputedStyle(picture).scale)) || 1;
    const size = parseFloat(style.fontSize) * scale * parent.currentCSSZoom;
    if (size < 10.95) faults.push(`"${textContent}" is ${size.toFixed(1)} px`);

    // A name may be cut, and what lies in a picture or scrolls sideways may lie anywhere.
    if (parent.closest("bdi, .truncate, .overflow-x-auto, [aria-hidden]")) continue;
    const frame = (parent.closest("button, a, p") ?? body).getBoundingClientRect();
    if (box.left < Math.max(0, frame.left) - 1 || box.right > Math.min(innerWidth, frame.right) + 1)
      faults.push(`"${textContent}" spills over`);
  }
  if (document.documentElement.scrollWidth > innerWidth) faults.push("the page scrolls sideways");
  return faults;
}
