import type { EditorView } from "@codemirror/view";
import {
  Bold,
  Heading,
  Image,
  List,
  ListOrdered,
  MessageSquareQuote,
  RectangleVertical,
  Upload,
} from "lucide-preact";
import { useRef, useState } from "preact/hooks";
import { game } from "../../../core/game";
import { tr } from "../../../core/messages";
import { Button } from "../../../ui/Button";
import { PicturePicker } from "../../../ui/PicturePicker";
import { CardPalette } from "../sample/CardPalette";
import { cardsBlock, pictureLine } from "./changes";
import { addBlock, embolden, markLines } from "./markdownBox";

interface Props {
  view: EditorView;
  onFile: (file: File) => void;
}

export function WritingTools({ view, onFile }: Props) {
  const [choosing, setChoosing] = useState<"picture" | "cards" | null>(null);
  const fileInput = useRef<HTMLInputElement>(null);

  function addExample() {
    const words = tr("Show the rule at work.");
    addBlock(view, `> **${tr("Example.")}** ${words}`, words);
  }

  function takeFile(input: HTMLInputElement) {
    if (input.files?.[0]) onFile(input.files[0]);
    input.value = "";
  }

  return (
    <div class="toolbar">
      <Button icon={Heading} label={tr("Heading")} onClick={() => markLines(view, "## ")} />
      <Button icon={Bold} label={tr("Bold")} onClick={() => embolden(view)} />
      <Button icon={List} label={tr("List")} onClick={() => markLines(view, "- ")} />
      <Button
        icon={ListOrdered}
        label={tr("Numbered list")}
        onClick={() => markLines(view, "1. ")}
      />
      <Button kind="quiet" icon={RectangleVertical} onClick={() => setChoosing("cards")}>
        {tr("Cards")}
      </Button>
      <Button kind="quiet" icon={MessageSquareQuote} onClick={addExample}>
        {tr("Example")}
      </Button>
      <Button kind="quiet" icon={Image} onClick={() => setChoosing("picture")}>
        {tr("Picture")}
      </Button>
      <Button
        icon={Upload}
        label={tr("Add a picture from this computer")}
        onClick={() => fileInput.current?.click()}
      />
      <input
        ref={fileInput}
        type="file"
        accept="image/*"
        hidden
        onChange={(event) => takeFile(event.currentTarget)}
      />
      {choosing === "picture" && (
        <PicturePicker
          onPick={(path) => addBlock(view, pictureLine(path))}
          onClose={() => setChoosing(null)}
        />
      )}
      {choosing === "cards" && (
        <CardChoice
          onDone={(names) => {
            setChoosing(null);
            if (names.length) addBlock(view, cardsBlock(names));
          }}
        />
      )}
    </div>
  );
}

function CardChoice({ onDone }: { onDone: (names: string[]) => void }) {
  const [ids, setIds] = useState<string[]>([]);
  const cards = game.value?.cards ?? [];
  const items = cards.map(({ id, title }) => ({
    key: id,
    name: title || id,
    card: id,
    supply: null,
  }));

  /** A title reads better than an id, if it is plain and no other card has it. */
  function nameOf(id: string): string {
    const title = cards.find((card) => card.id === id)?.title ?? "";
    const isOwn =
      cards.filter((card) => card.title.toLowerCase() === title.toLowerCase()).length === 1;
    return isOwn && /^[\p{L}\p{N} '-]+$/u.test(title) ? title : id;
  }

  return (
    <CardPalette
      hold={{ label: tr("Rulebook"), items }}
      keys={ids}
      onPick={(id) => setIds([...ids, id])}
      onClose={() => onDone(ids.map(nameOf))}
    />
  );
}
