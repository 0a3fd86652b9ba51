// The menus that the Game page and the Print page share.

import { tr, trIn } from "../../core/messages";
import { STOCK } from "./choices";
import type { Option } from "./controls";

export function papers(): Option[] {
  const plain = ["A4", "Letter", "A3", "A5", "B4", "B5", "Legal", "Tabloid"];
  return [
    ...plain.map((name) => ({ id: name.toLowerCase(), name })),
    { id: STOCK, name: tr("Pre-cut business cards") },
  ];
}

export function backs(paper: string): Option[] {
  return [
    { id: "auto", name: tr("Two-sided cards only") },
    { id: "none", name: tr("No backs") },
    { id: "duplex", name: tr("Two-sided, long edge") },
    { id: "duplex-short", name: tr("Two-sided, short edge") },
    { id: "manual", name: tr("I turn the sheets over") },
    { id: "fold", name: tr("Fold and glue"), disabled: paper === STOCK },
  ];
}

export function inks(): Option[] {
  return [
    { id: "color", name: trIn("ink", "Colour") },
    { id: "low", name: tr("Low ink") },
    { id: "gray", name: tr("Grey") },
  ];
}
