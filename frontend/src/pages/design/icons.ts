// The icon for each kind of element and of column.

import {
  Circle,
  Columns2,
  Component,
  Grid3x3,
  Group,
  Hash,
  Heading,
  Image,
  type LucideIcon,
  Minus,
  Palette,
  Route,
  Rows2,
  Shapes,
  Sparkles,
  Square,
  SquareDashed,
  Star,
  TextAlignStart,
  Type,
} from "lucide-preact";
import type { Column, DesignElement, Kind } from "./types";

const KINDS: Record<Kind, LucideIcon> = {
  text: Type,
  parts: Type,
  shape: Square,
  icon: Star,
  image: Image,
  emblem: Image,
  backdrop: Sparkles,
  group: Group,
  include: Component,
  row: Columns2,
  column: Rows2,
  grid: Grid3x3,
  track: Route,
};

export const COLUMN_ICONS: Record<Column["kind"], LucideIcon> = {
  title: Heading,
  text: TextAlignStart,
  words: Type,
  number: Hash,
  picture: Image,
  icon: Star,
  color: Palette,
  items: Shapes,
};

export function iconOf({ kind, keys }: DesignElement): LucideIcon {
  if (keys.shape === "line") return keys.stroke === "none" ? SquareDashed : Minus;
  return keys.shape === "ellipse" ? Circle : KINDS[kind];
}
