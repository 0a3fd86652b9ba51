import { computed } from "@preact/signals";
import { game } from "../../../core/game";
import { Face } from "../../../ui/Face";
import type { Item } from "../types";

const cards = computed(() => new Map(game.value?.cards.map((card) => [card.id, card])));

export function ItemFace({ item }: { item: Item }) {
  const card = cards.value.get(item.card);
  return card ? <Face card={card} /> : <span class="faceless">{item.name}</span>;
}
