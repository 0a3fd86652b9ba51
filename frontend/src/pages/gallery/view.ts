// What the Game page shows, and how. It is all in the address.

import { computed } from "@preact/signals";
import { param } from "../../core/route";
import { STOCK } from "../../ui/proofs/choices";
import { backs, inks, papers } from "../../ui/proofs/menus";
import { choices } from "../../ui/proofs/remembered";

/** The first is the default, which also stands in for a value that isn't known. */
function oneOf<T extends string>(name: string, values: readonly [T, ...T[]]) {
  const given = param(name);
  return computed(() => values.find((value) => value === given.value) ?? values[0]);
}

export const show = oneOf("show", ["fronts", "backs", "sheets", "rules", "scorepad", "box"]);
export const only = oneOf("only", ["", "changed", "problems"]);
export const lines = oneOf("lines", ["none", "cut", "safe"]);
export const vision = oneOf("vision", ["usual", "gray", "protan", "deutan", "tritan"]);
export const size = oneOf("size", ["medium", "small", "large"]);
export const search = param("find");
export const deck = param("in");
export const enlarged = param("enlarged");
export const sought = param("card");

const given = { paper: param("paper"), backs: param("backs"), ink: param("ink") };

/** The paper and the backs are those of the Print page, unless others are chosen here. */
export const printing = computed(() => {
  const known = (menu: { id: string }[], ...wanted: (string | null)[]) =>
    wanted.find((id) => menu.some((option) => option.id === id)) ?? menu[0]?.id ?? "";
  const paper = known(papers(), given.paper.value, choices.value.paper);
  const way = known(backs(paper), given.backs.value, choices.value.backs);
  return {
    paper,
    backs: paper === STOCK && way === "fold" ? "auto" : way,
    ink: known(inks(), given.ink.value),
  };
});
