// A browser that translates a page swaps React's text nodes for its own, or rewrites them. React
// would then update nodes that nobody sees, and throw on removing them. So just as React changes
// a translated element, its own children are put back, and the browser translates them anew.

/** The little that is read of React's private record of a node. */
interface Fiber {
  readonly return: Fiber | null;
  readonly alternate: Fiber | null;
  readonly stateNode: unknown;
  readonly memoizedProps: unknown;
}

function fiberOf(node: Node): Fiber | undefined {
  const key = Object.keys(node).find((name) => name.startsWith("__reactFiber"));
  return key ? (Reflect.get(node, key) as Fiber) : undefined;
}

/** Whether React still takes the node for this parent's child. It unlinks what it removes. */
function belongsTo(parent: Node, node: Node): boolean {
  let above = fiberOf(node)?.return;
  while (above && !(above.stateNode instanceof Node)) above = above.return;
  return above?.stateNode === parent;
}

/** Whether React never gave its text node this wording. */
function isForeign(text: Node, wording = text.nodeValue): boolean {
  const fiber = fiberOf(text);
  return !!fiber && wording !== fiber.memoizedProps && wording !== fiber.alternate?.memoizedProps;
}

function isTranslation({ type, target, addedNodes, removedNodes }: MutationRecord): boolean {
  if (type === "characterData") return isForeign(target);
  return (
    [...addedNodes].some((node) => !fiberOf(node)) ||
    [...removedNodes].some((node) => node.parentNode !== target && belongsTo(target, node))
  );
}

function childrenBefore(parent: Node, records: readonly MutationRecord[]): Node[] {
  return records
    .filter(({ target }) => target === parent)
    .reduceRight<Node[]>(
      (children, { previousSibling, addedNodes, removedNodes }) =>
        children.toSpliced(
          previousSibling ? children.indexOf(previousSibling) + 1 : 0,
          addedNodes.length,
          ...removedNodes,
        ),
      [...parent.childNodes],
    );
}

const WRITES = ["appendChild", "insertBefore", "removeChild"] as const;
const CHANGES = { subtree: true, childList: true, characterDataOldValue: true };

/** Keeps a translated page true, until the function that it gives is called. */
export function allowTranslation(): () => void {
  /** For each translated element, how to put it back. */
  const undoings = new WeakMap<Node, () => void>();
  /** What React last wrote in the text nodes that have been rewritten. */
  const wordings = new WeakMap<Node, string | null>();
  let isTranslating = false;

  const remember = (parent: Node, children: readonly Node[]): void => {
    const undo = (): void => {
      undoings.delete(parent);
      lost.disconnect();
      for (const name of WRITES) Reflect.deleteProperty(parent, name);
      for (const node of [...parent.childNodes]) if (!fiberOf(node)) node.remove();
      children.forEach((node, index) => {
        const there = parent.childNodes[index] ?? null;
        if (there !== node) parent.insertBefore(node, there);
        if (wordings.has(node) && isForeign(node)) node.nodeValue = wordings.get(node) ?? "";
        wordings.delete(node);
      });
    };
    undoings.set(parent, undo);

    // A child that has left the page is written to by React alone.
    const lost = new MutationObserver((records) => {
      if (records.some(({ target }) => !target.isConnected)) undo();
    });
    for (const node of children) lost.observe(node, CHANGES);

    for (const name of WRITES) {
      Reflect.set(parent, name, (node: Node, before: Node | null) => {
        // Some translators are scripts in the page, and call these too.
        isTranslating ||= !fiberOf(node);
        if (!isTranslating) undo();
        return Node.prototype[name].call(parent, node, before);
      });
    }
  };

  const page = new MutationObserver((records) => {
    isTranslating = false;
    records.forEach((record, index) => {
      const { type, target, oldValue } = record;
      const isText = type === "characterData";
      const parent = isText ? target.parentNode : target;
      if (!parent) return;
      if (!isTranslation(record)) {
        if (isText && fiberOf(target)) undoings.get(parent)?.();
        return;
      }
      if (isText && !isForeign(target, oldValue)) wordings.set(target, oldValue);
      if (undoings.has(parent)) return;
      const own = childrenBefore(parent, records.slice(index)).filter((node) =>
        belongsTo(parent, node),
      );
      // An element with one string in it needs no care: React keeps no node for that.
      if (own.some((node) => node instanceof Text || node.parentNode !== parent)) {
        remember(parent, own);
      }
    });
  });
  page.observe(document.body, CHANGES);
  return () => page.disconnect();
}
