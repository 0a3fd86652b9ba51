import { ChevronRight, EyeOff, TriangleAlert } from "lucide-preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { tr } from "../../../core/messages";
import { reorder } from "../actions";
import { hovered } from "../canvas/gestures";
import { CARD_ID } from "../canvas/Table";
import { iconOf } from "../icons";
import { select, selectedIds } from "../selection";
import { flattened, holdsOthers, isWithin } from "../tree";
import type { Design, DesignElement } from "../types";
import { canEdit } from "../view";
import { layersOf, type Row, rowsOf, slotAt, slotForKey, type Zone } from "./rows";

const INDENT = 12;
const OPEN_LEVELS = 2;

function zoneAt(event: DragEvent, target: DesignElement): Zone {
  const { top, height } = (event.currentTarget as Element).getBoundingClientRect();
  const share = (event.clientY - top) / height;
  if (holdsOthers(target) && share > 0.3 && share < 0.7) return "into";
  return share < 0.5 ? "above" : "below";
}

/** Name the first things in a row or a group, which has no name of its own. */
function contentsOf(element: DesignElement): string {
  if (element.kind === "include" || element.keys.each) return "";
  const isThing = (e: DesignElement) => (element.shown ? e.inked.length : 1) && !holdsOthers(e);
  const inner = flattened(element.children).filter(isThing);
  const texts = inner.filter(({ kind }) => kind === "text" || kind === "parts");
  const names = new Set([...texts, ...inner].map(({ name }) => name));
  names.delete(element.name);
  return [...names].slice(0, 3).join(", ");
}

export function Layers({ design }: { design: Design }) {
  const list = useRef<HTMLDivElement>(null);
  const [opened, setOpened] = useState(new Map<string, boolean>());
  const [dragged, setDragged] = useState<DesignElement | null>(null);
  const [over, setOver] = useState<{ id: string; zone: Zone } | null>(null);
  const hadFocus = list.current?.contains(document.activeElement);
  const selected = selectedIds.value;

  const holdsSelection = ({ id }: DesignElement) =>
    selected.some((s) => s !== id && isWithin(s, id));
  const opensItself = ({ element, depth }: Row) => !element.keys.box && depth < OPEN_LEVELS;
  const isOpen = (row: Row) =>
    holdsSelection(row.element) || (opened.get(row.element.id) ?? opensItself(row));
  const rows = rowsOf(layersOf(design.elements, selected), isOpen);
  const current = rows.find(({ element }) => element.id === selected.at(-1)) ?? rows[0];

  useEffect(() => {
    const row = list.current?.querySelector<HTMLElement>('[tabindex="0"]');
    if (hadFocus) row?.focus();
    else if (selected.length) row?.scrollIntoView({ block: "nearest" });
  }, [selected, design]);

  function setOpen({ element }: Row, open: boolean) {
    if (!open && holdsSelection(element)) select(element.id);
    setOpened(new Map(opened).set(element.id, open));
  }

  function step(row: Row, event: KeyboardEvent) {
    const at = rows.indexOf(row);
    const hasMore = row.children.length > 0;
    if (event.key === "ArrowRight" && hasMore) return setOpen(row, true);
    if (event.key === "ArrowLeft" && hasMore && isOpen(row)) return setOpen(row, false);
    const next = { ArrowUp: rows[at - 1], ArrowDown: rows[at + 1], ArrowLeft: row.parent }[
      event.key
    ];
    if (next) select(next.element.id, event.shiftKey);
  }

  function onKey(row: Row, event: KeyboardEvent) {
    if (event.key === " " || event.key === "Enter") {
      if (event.key === " " || !selected.includes(row.element.id)) {
        select(row.element.id, event.shiftKey || event.ctrlKey);
      }
      if (event.key === "Enter") document.getElementById(CARD_ID)?.focus();
    } else if (!event.key.startsWith("Arrow")) {
      return;
    } else if (event.altKey) {
      const slot = slotForKey(row, event.key);
      if (slot) reorder(row.element, slot);
    } else {
      step(row, event);
    }
    event.preventDefault();
    event.stopPropagation();
  }

  function onDragOver({ element }: Row, event: DragEvent) {
    const zone = zoneAt(event, element);
    const fits = dragged && slotAt(dragged, element, zone);
    setOver(fits ? { id: element.id, zone } : null);
    if (fits) event.preventDefault();
  }

  function onDrop({ element }: Row, event: DragEvent) {
    event.preventDefault();
    const slot = dragged && slotAt(dragged, element, zoneAt(event, element));
    if (dragged && slot) reorder(dragged, slot);
  }

  if (!rows.length) return <p class="soft design-note">{tr("Nothing is on this side yet.")}</p>;
  return (
    <div
      ref={list}
      class="design-layers"
      role="tree"
      aria-label={tr("Layers")}
      aria-multiselectable
    >
      {rows.map((row, at) => {
        const { element } = row;
        return (
          <div
            key={at}
            role="treeitem"
            class={element.shown ? "design-layer" : "design-layer absent"}
            style={{ paddingLeft: `${row.depth * INDENT}px` }}
            tabIndex={row === current ? 0 : -1}
            aria-level={row.depth + 1}
            aria-selected={selected.includes(element.id)}
            aria-expanded={row.children.length ? isOpen(row) : undefined}
            data-drop={over?.id === element.id ? over.zone : undefined}
            draggable={canEdit.value}
            onClick={(event) => {
              const isOnTwisty = (event.target as Element).closest(".twisty");
              if (isOnTwisty && row.children.length) setOpen(row, !isOpen(row));
              else select(element.id, event.shiftKey || event.ctrlKey || event.metaKey);
            }}
            onKeyDown={(event) => onKey(row, event)}
            onPointerEnter={() => {
              hovered.value = element.id;
            }}
            onPointerLeave={() => {
              hovered.value = null;
            }}
            onDragStart={(event) => {
              event.dataTransfer?.setData("application/x-pnp-layer", element.id);
              setDragged(element);
            }}
            onDragOver={(event) => onDragOver(row, event)}
            onDrop={(event) => onDrop(row, event)}
            onDragEnd={() => {
              setDragged(null);
              setOver(null);
            }}
          >
            <Label row={row} isOpen={isOpen(row)} />
          </div>
        );
      })}
    </div>
  );
}

function Label({ row: { element, children }, isOpen }: { row: Row; isOpen: boolean }) {
  const Icon = iconOf(element);
  const [problem] = (isOpen ? [element] : flattened([element])).flatMap((e) => e.problems);
  const contents = isOpen ? "" : contentsOf(element);
  const absent = tr("Not on this card");
  return (
    <>
      <span class="twisty">
        {children.length > 0 && <ChevronRight size={14} aria-hidden="true" />}
      </span>
      <Icon size={14} aria-hidden="true" />
      <span class="name">
        {element.name} {contents && <span class="soft">({contents})</span>}
      </span>
      {problem && (
        <span
          class={problem.severity}
          role="img"
          aria-label={problem.message}
          title={problem.message}
        >
          <TriangleAlert size={14} aria-hidden="true" />
        </span>
      )}
      {!element.shown && !problem && (
        <span role="img" aria-label={absent} title={absent}>
          <EyeOff size={14} aria-hidden="true" />
        </span>
      )}
    </>
  );
}
