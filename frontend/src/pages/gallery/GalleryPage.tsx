import { game } from "../../core/game";
import { Face } from "../../ui/Face";
import "./gallery.css";

export function GalleryPage() {
  return (
    <div class="gallery">
      {game.value?.cards.map((card) => (
        <Face key={card.id} card={card} />
      ))}
    </div>
  );
}
