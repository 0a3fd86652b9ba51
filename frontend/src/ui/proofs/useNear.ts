import type { RefObject } from "preact";
import { useEffect, useState } from "preact/hooks";

const observers = new WeakMap<Element, IntersectionObserver>();
const waiting = new WeakMap<Element, () => void>();

function observerOf(root: Element): IntersectionObserver {
  const notice = (entries: IntersectionObserverEntry[]) => {
    for (const entry of entries) if (entry.isIntersecting) waiting.get(entry.target)?.();
  };
  const observer =
    observers.get(root) ?? new IntersectionObserver(notice, { root, rootMargin: "60%" });
  observers.set(root, observer);
  return observer;
}

/** Whether an element has come near the view of what scrolls its grid. It then stays true. */
export function useNear(element: RefObject<Element | null>, isAtFirst: boolean): boolean {
  const [isNear, setNear] = useState(isAtFirst);
  useEffect(() => {
    const target = element.current;
    const root = target?.closest(".proof-groups")?.parentElement;
    if (isNear || !target || !root) return;
    waiting.set(target, () => setNear(true));
    observerOf(root).observe(target);
    return () => observerOf(root).unobserve(target);
  }, [isNear]);
  return isNear;
}
