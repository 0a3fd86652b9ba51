// The parts that a column can play on its cards, in a designer's words.

import { tr, trIn } from "../core/messages";

export interface PartGroup {
  name: string;
  parts: Record<string, string>;
}

/** The parts that the user can give. */
export function partGroups(): PartGroup[] {
  const words = {
    title: trIn("column's part", "Title"),
    type: trIn("column's part", "Type line"),
    text: trIn("column's part", "Rules text"),
    flavor: trIn("column's part", "Flavour text"),
    tag: trIn("column's part", "Short label"),
    note: trIn("column's part", "Small print"),
  };
  const numbers = {
    cost: trIn("column's part", "Cost"),
    value: trIn("column's part", "Main number"),
    stat: trIn("column's part", "Stat"),
    items: trIn("column's part", "Resources"),
    flag: trIn("column's part", "Yes or no"),
  };
  const looks = {
    image: trIn("column's part", "Picture"),
    icon: trIn("column's part", "Icon"),
    color: trIn("column's part", "Colour"),
    face: trIn("column's part", "Whole card"),
    back: trIn("column's part", "Card back"),
  };
  const others = {
    count: trIn("column's part", "Copies"),
    include: trIn("column's part", "Rows to print"),
    id: trIn("column's part", "Card id"),
    hidden: trIn("column's part", "Not printed"),
  };
  return [
    { name: trIn("kind of part", "Words"), parts: words },
    { name: trIn("kind of part", "Numbers"), parts: numbers },
    { name: trIn("kind of part", "Pictures and colours"), parts: looks },
    { name: trIn("kind of part", "The deck"), parts: others },
  ];
}

/** Why pnp left a column off by itself, if it did. */
export function whyLeftOff(part: string): string | undefined {
  const reasons: Record<string, string> = {
    paths: tr("names of files"),
    settings: tr("settings for another program"),
    data: tr("another program's data"),
    formulas: tr("scoring formulas"),
    numbering: tr("numbers the rows"),
    links: tr("addresses, which pnp never fetches"),
    "no-pictures": tr("its pictures are missing"),
    beside: tr("another table"),
    empty: tr("empty"),
  };
  return Object.hasOwn(reasons, part) ? reasons[part] : undefined;
}
