import { tr } from "../../core/messages";
import { Amount, Tick } from "../../ui/proofs/controls";
import { remember } from "../../ui/proofs/remembered";
import * as Sheet from "./SheetSettings";
import { type Settings, tied } from "./settings";

export function BoxSettings(props: Settings) {
  const { chosen, setup, state } = props;
  const decks = state.decks.filter((deck) => deck.count);
  const toggle = (id: string, isIn: boolean) =>
    remember({
      boxed: isIn ? [...chosen.boxed, id] : chosen.boxed.filter((other) => other !== id),
    });
  return (
    <>
      <Tick
        label={tr("The cards are in sleeves")}
        value={chosen.sleeves ?? setup.box?.sleeves ?? false}
        onChange={(sleeves) => remember({ sleeves })}
      />
      <Amount
        label={tr("A card's thickness")}
        hint={tr("Measure ten, and divide.")}
        {...{ min: 0.01, max: 10, unit: "mm", placeholder: String(setup.box?.thickness ?? "") }}
        {...tied(chosen, "thickness")}
      />
      <Sheet.Paper {...props} />
      <Sheet.Ink {...props} />
      <Sheet.Printer {...props} />
      <Sheet.More name={tr("Box only some cards")} of={["boxed", "box_count"]}>
        {decks.length > 1 &&
          decks.map(({ id, name }) => (
            <Tick
              key={id}
              label={name}
              value={chosen.boxed.includes(id)}
              onChange={(isIn) => toggle(id, isIn)}
            />
          ))}
        <Amount
          label={tr("Number of cards")}
          {...{ min: 1, max: 20000, isWhole: true }}
          {...tied(chosen, "box_count")}
        />
      </Sheet.More>
      <Sheet.More of={["card_size", "margin", "registration", "cut_files"]}>
        <Sheet.OldDraft {...props} />
        <Sheet.CardSize {...props} />
        <Sheet.Margin {...props} />
        <Sheet.CutterMarks {...props} />
        <Tick label={tr("Add the paths for a cutting machine")} {...tied(chosen, "cut_files")} />
      </Sheet.More>
    </>
  );
}
