import { computed } from "@preact/signals";
import { game, pictureAddress } from "../core/game";
import { tr } from "../core/messages";
import type { Card } from "../core/types";

const decks = computed(() => game.value?.decks);

interface Props {
  card: Card;
  side?: "front" | "back";
  size?: "small" | "large";
}

/** A card as Python draws it. It fills the width that it is given. */
export function Face({ card, side = "front", size = "small" }: Props) {
  const [width, height] = decks.value?.find((deck) => deck.id === card.deck)?.size ?? [63, 88];
  const picture = card[side];
  return (
    <span class="face" style={{ aspectRatio: `${width} / ${height}` }}>
      {picture && (
        <img
          src={pictureAddress(picture, size)}
          alt={card.title || card.id}
          loading={size === "small" ? "lazy" : "eager"}
          draggable={false}
        />
      )}
      {card.stale && <span class="face-stale">{tr("Out of date")}</span>}
    </span>
  );
}
