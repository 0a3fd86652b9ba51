import { useState } from "preact/hooks";
import { edit } from "../../core/edits";
import { game } from "../../core/game";
import { tr, trIn } from "../../core/messages";
import { notify } from "../../core/notices";
import { choose } from "../../core/route";
import type { Deck } from "../../core/types";
import { Button } from "../../ui/Button";
import { FormDialog, NameField } from "./FormDialog";
import { type Size, SizeFields } from "./SizeFields";

type Kind = Deck["kind"];

function kinds(): { kind: Kind; name: string; size: Size }[] {
  const usual = game.value?.decks.find((deck) => deck.kind === "card")?.size ?? [63, 88];
  return [
    { kind: "card", name: trIn("kind of piece", "Cards"), size: usual },
    { kind: "token", name: trIn("kind of piece", "Tokens"), size: [25, 25] },
    { kind: "board", name: trIn("kind of piece", "Board"), size: [380, 270] },
    { kind: "standee", name: trIn("kind of piece", "Standees"), size: [24, 32] },
  ];
}

function shapes() {
  return [
    { shape: "round", name: trIn("shape of a token", "Round"), size: [25, 25] },
    { shape: "rect", name: trIn("shape of a token", "Square"), size: [25, 25] },
    { shape: "hex", name: trIn("shape of a token", "Hexagon"), size: [43.3, 50] },
    { shape: "triangle", name: trIn("shape of a token", "Triangle"), size: [50, 43.3] },
  ] satisfies { shape: string; name: string; size: Size }[];
}

export function NewDeckDialog({ onClose }: { onClose: () => void }) {
  const [kind, setKind] = useState<Kind>("card");
  const [shape, setShape] = useState("round");
  const [typed, setName] = useState<string | null>(null);
  const [given, setSize] = useState<Size | null>(null);
  const usual = kinds().find((each) => each.kind === kind);
  const ofShape = kind === "token" ? shapes().find((each) => each.shape === shape) : usual;
  const name = typed ?? usual?.name ?? "";
  const size: Size = given ?? ofShape?.size ?? [63, 88];

  async function add() {
    const before = game.value?.decks.map((deck) => deck.id) ?? [];
    if (!(await edit("cards.addDeck", { name, kind, shape, size }))) return false;
    const added = game.value?.decks.find((deck) => !before.includes(deck.id));
    if (added) choose({ deck: added.id, card: null });
    return true;
  }

  function option(label: string, isChosen: boolean, pick: () => void) {
    const onClick = () => {
      pick();
      setSize(null);
    };
    return (
      <Button key={label} pressed={isChosen} onClick={onClick}>
        {label}
      </Button>
    );
  }

  const title = tr("Add cards, tokens or a board");
  return (
    <FormDialog title={title} action={tr("Add")} onSubmit={add} onClose={onClose}>
      <div class="row">
        {kinds().map((each) => option(each.name, each.kind === kind, () => setKind(each.kind)))}
      </div>
      {kind === "token" && (
        <div class="row">
          {shapes().map((each) =>
            option(each.name, each.shape === shape, () => setShape(each.shape)),
          )}
        </div>
      )}
      <NameField label={tr("Deck name")} value={name} onInput={setName} />
      <SizeFields size={size} isCard={kind === "card"} onChange={setSize} />
    </FormDialog>
  );
}

export function DeckDialog({ deck, onClose }: { deck: Deck; onClose: () => void }) {
  const [name, setName] = useState(deck.name);
  const [size, setSize] = useState(deck.size);
  const save = () =>
    edit("cards.changeDeck", { deck: deck.id, size, name: name === deck.name ? null : name });

  async function remove() {
    if (!(await edit("cards.deleteDeck", { deck: deck.id }))) return false;
    notify(`${tr("Deleted {name}.", { name: deck.name })} ${tr("Undo brings it back.")}`);
    return true;
  }

  const danger = { name: tr("Delete this deck"), run: remove };
  return (
    <FormDialog
      title={deck.name}
      action={tr("Done")}
      onSubmit={save}
      danger={danger}
      onClose={onClose}
    >
      <NameField label={tr("Deck name")} value={name} onInput={setName} />
      <SizeFields size={size} isCard={deck.kind === "card"} onChange={setSize} />
    </FormDialog>
  );
}
