// A zone of cards: a palette of all that it could have, over those that it has.
// The palette keeps its size and its place however the tray grows, so no card moves under a thumb.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { tr } from "../../core/messages";
import { say } from "../core/said";
import type { Item, Zone } from "../types";
import { Board } from "./Board";
import { useCursor } from "./cursor";
import { CardButton, Picture } from "./Enlarged";
import { Extras } from "./Extras";
import { turnedToFit } from "./geometry";
import type { Here } from "./here";
import { laidOf } from "./laid";
import { place, wasPhotographed } from "./Placing";
import { Tray } from "./Tray";
import { editsTo } from "./table";

const MOST_WITHOUT_SEARCH = 30;
const MOST_ROWS_TO_FIT = 6;

interface Props {
  here: Here;
  zone: Zone;
  question?: string;
}

export function CardsStep({ here, zone, question }: Props) {
  const cursor = useCursor(here, zone);

  async function add({ key: card, name, most }: Item) {
    const [held, label, at] = [here.keys(zone), here.forPlayer(name), cursor.target()];
    const copies = held.filter((key) => laidOf(zone, key).card === card).length;
    if (!zone.ordered && copies >= (most ?? Infinity)) {
      return say(tr("There is no room for another: {name}", { name }));
    }
    if (at === null) return say(tr("Every place is taken. Take a card away first."));
    if (zone.ordered && !zone.map && !cursor.isChosen() && wasPhotographed(here, zone)) {
      const keys = await place(zone, held, [card]);
      return keys && here.enterTogether(editsTo(zone, held, keys), label);
    }
    const key = zone.map ? turnedToFit(zone, zone.map, held, card, at) : card;
    const value = zone.map || cursor.isChosen() ? { at, item: key } : key;
    here.enter({ op: "add", zone: zone.key, value }, label);
    cursor.choose(null);
    cursor.pick({ at, key });
  }

  const Held = zone.places ? Board : Tray;
  return (
    <section
      class={zone.map ? "cards-step with-map" : "cards-step"}
      id={`zone-${zone.key}`}
      aria-label={zone.label}
    >
      {question && <h2 class="question">{question}</h2>}
      <Palette here={here} zone={zone} onTap={add} />
      <Extras here={here} zone={zone} cursor={cursor} />
      <Held here={here} zone={zone} cursor={cursor} />
    </section>
  );
}

const plain = (text: string) =>
  text
    .normalize("NFKD")
    .replace(/[\u0300-\u036f]/g, "")
    .toLowerCase();

export function Palette({
  here,
  zone,
  onTap,
}: {
  here: Here;
  zone: Zone;
  onTap: (item: Item) => void;
}) {
  const { table, place } = here;
  const [sought, setSought] = useState("");
  const words = plain(sought).split(/\s+/);
  const all = table.items(zone);
  const found = all.filter(({ name, names }) =>
    words.every((word) => plain(`${name} ${names}`).includes(word)),
  );
  const [held, used] = [table.held(place.stage, place.seat, zone), table.used(place.stage, zone)];
  const columns = zone.places ? 5 : zone.columns;
  const rows = Math.ceil(all.length / columns);
  const palette = useFitted(
    zone.places || rows > MOST_ROWS_TO_FIT ? 0 : rows,
    columns,
    tallness(zone, all),
  );

  return (
    <div class="choosing">
      {all.length > MOST_WITHOUT_SEARCH && (
        <input
          type="search"
          autocomplete="off"
          placeholder={tr("Find a card")}
          aria-label={tr("Find a card in {label}", { label: zone.label })}
          value={sought}
          onInput={({ currentTarget }) => setSought(currentTarget.value)}
        />
      )}
      <div ref={palette} class="palette scrolls">
        {found.map((item) => {
          const own = held.filter(({ key }) => laidOf(zone, key).card === item.key);
          const left = item.supply === null ? null : item.supply - (used.get(item.key) ?? 0);
          const classes = [
            "tile",
            left !== null && left <= 0 && "gone",
            own.some((card) => card.waiting) && "waiting",
          ];
          return (
            <CardButton
              key={item.key}
              class={classes.filter(Boolean).join(" ")}
              data-tile={`${zone.key} ${item.key}`}
              item={item}
              onTap={() => onTap(item)}
            >
              <Picture here={here} item={item} />
              {zone.captions && item.card && (
                <span class="caption" aria-hidden="true">
                  {item.caption}
                </span>
              )}
              {own.length > 0 && <span class="count">{own.length}</span>}
              {left !== null && used.has(item.key) && (
                <span class={left < 0 ? "left over" : "left"}>
                  {left < 0
                    ? tr("{count} over", { count: -left })
                    : tr("{count} left", { count: left })}
                </span>
              )}
            </CardButton>
          );
        })}
        {!found.length && <p class="soft">{tr("No card has that name.")}</p>}
      </div>
    </div>
  );
}

/** Return the height of a palette's cards, for a width of 1. */
function tallness(zone: Zone, items: Item[]): number {
  if (!items.some(({ card }) => card)) return 0;
  return zone.map ? 1.1 : 88 / 63;
}

/** The height of a tray with two rows of cards. */
const TRAY = 98;
const SPACING = 4;
const LEAST_HEIGHT = 52;

/** Make a palette's cards as large as they can be, with all of its `rows` on the screen at once. */
function useFitted(rows: number, columns: number, tallness: number) {
  const palette = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const element = palette.current as HTMLElement;
    function resize() {
      const { top, width } = element.getBoundingClientRect();
      const isBeside = getComputedStyle(element.parentElement as Element).position === "fixed";
      const bar = document.querySelector(".bar")?.clientHeight ?? 0;
      const room = innerHeight - top - 2 * SPACING - (isBeside ? 0 : bar + TRAY);
      const natural = ((width - 3 * SPACING) / columns - SPACING) * tallness;
      const height = Math.max(
        Math.min(natural, rows ? room / rows - SPACING : natural),
        LEAST_HEIGHT,
      );
      element.style.setProperty("--columns", `${columns}`);
      element.style.setProperty("--height", `${Math.floor(height)}px`);
    }
    resize();
    addEventListener("resize", resize);
    return () => removeEventListener("resize", resize);
  }, [rows, columns, tallness]);
  return palette;
}
