// The cards' pictures: fetched while there is a connection, and enlarged to be read.
import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { tr } from "../../core/messages";
import { say } from "../core/said";
import { host } from "../host";
import type { Form, Item } from "../types";
import { Modal } from "../ui/Modal";
import type { Here } from "./here";

const MOST_AHEAD = 200;
const LONG_PRESS = 600;
const GOLDEN_ANGLE = 137.5;

const enlarged = signal<Item | null>(null);
export const isMagnifying = signal(false);
let pressing: number | undefined;
for (const end of ["pointerup", "pointercancel"])
  addEventListener(end, () => clearTimeout(pressing));

export function toggleMagnifier(): void {
  isMagnifying.value = !isMagnifying.value;
  say(isMagnifying.value ? tr("Tap a card to read it.") : "");
}

function enlarge(item: Item): void {
  if (isMagnifying.value) toggleMagnifier();
  if (item.card) enlarged.value = item;
}

export function useFetchAhead(form: Form): void {
  useEffect(() => {
    if (!host.isShared) return; // a site's service worker keeps them all
    let isWanted = true;
    const cards = new Set(
      form.palettes
        .flat()
        .map(({ card }) => card)
        .filter(Boolean),
    );
    (async () => {
      for (const card of [...cards].slice(0, MOST_AHEAD)) {
        const src = host.picture(form, card, false);
        if (isWanted)
          await Object.assign(new Image(), { src })
            .decode()
            .catch(() => {});
      }
    })();
    return () => {
      isWanted = false;
    };
  }, [form]);
}

const hues = new Map<string, string>();

/** A word with no picture has a colour of its own, so that a map can be read at a glance. */
function hueOf(words: string): string {
  const word = words.replace(/[ \d]+$/, ""); // a number after it doesn't change what it is
  const hue = hues.get(word) ?? `${(120 + hues.size * GOLDEN_ANGLE) % 360}`;
  hues.set(word, hue);
  return hue;
}

export function Picture({ here, item }: { here: Here; item: Item }) {
  if (!item.card)
    return (
      <span class="plain" style={{ "--hue": hueOf(item.name) }}>
        {item.name}
      </span>
    );
  const src = host.picture(here.table.form, item.card, false);
  const attempt = here.sitting.reconnections.value;
  return <img key={attempt} src={src} alt={item.name} loading="lazy" draggable={false} />;
}

interface Props {
  item: Item;
  class: string;
  /** Without this, a tap enlarges the card. */
  onTap?: () => void;
  children: ComponentChildren;
  style?: Record<string, string>;
  "aria-label"?: string;
  "aria-pressed"?: boolean;
  "data-tile"?: string;
}

/** A card that can be tapped. A long press, or the magnifier, enlarges it instead. */
export function CardButton({ item, onTap, children, ...rest }: Props) {
  function tapped() {
    if (enlarged.value) return; // the long press has just ended
    if (onTap && !isMagnifying.value) onTap();
    else enlarge(item);
  }
  function pressed() {
    clearTimeout(pressing);
    pressing = setTimeout(enlarge, LONG_PRESS, item);
  }
  return (
    <button
      type="button"
      onClick={tapped}
      onPointerDown={pressed}
      onContextMenu={(event) => event.preventDefault()}
      {...rest}
    >
      {children}
    </button>
  );
}

/** Cards that are only shown. */
export function Shown({ here, items }: { here: Here; items: Item[] }) {
  return (
    <div class="cards">
      {items.map((item, at) => (
        <CardButton key={at} class="shown" item={item}>
          <Picture here={here} item={item} />
        </CardButton>
      ))}
      {!items.length && <span class="soft">{tr("None")}</span>}
    </div>
  );
}

export function Enlarged({ form }: { form: Form }) {
  const item = enlarged.value;
  const [loaded, setLoaded] = useState("");
  const large = item ? host.picture(form, item.card, true) : "";
  useEffect(() => {
    if (large) Object.assign(new Image(), { onload: () => setLoaded(large), src: large });
  }, [large]);
  if (!item) return null;

  function close() {
    enlarged.value = null;
  }
  return (
    <Modal id="enlarged" title={item.name} onClose={close}>
      <img src={loaded === large ? large : host.picture(form, item.card, false)} alt={item.name} />
    </Modal>
  );
}
