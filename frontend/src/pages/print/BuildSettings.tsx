import { tr } from "../../core/messages";
import { STOCK } from "../../ui/proofs/choices";
import { Amount, Pick, Tick } from "../../ui/proofs/controls";
import { remember } from "../../ui/proofs/remembered";
import * as Sheet from "./SheetSettings";
import { type Settings, tied } from "./settings";

export function BuildSettings(props: Settings & { settled?: string }) {
  const { chosen, wish, setup } = props;
  const isPrecut = chosen.paper === STOCK;
  return (
    <>
      <Sheet.Paper {...props} />
      <Sheet.Backs {...props} />
      <Sheet.Ink {...props} />
      <Sheet.Printer {...props} />
      {wish.make !== "cards" && (
        <Tick label={tr("Add a checklist, for sorting the box")} {...tied(chosen, "checklist")} />
      )}
      {wish.make !== "cards" && setup.hasRulebook && (
        <Tick label={tr("Add the rules as a booklet to fold")} {...tied(chosen, "booklet")} />
      )}
      <Sheet.More name={tr("Cutting")} of={["cut_lines", "registration", "bleed", "gap", "margin"]}>
        <Tick label={tr("Full lines, for scissors")} {...tied(chosen, "cut_lines")} />
        <Sheet.CutterMarks {...props} />
        <Amount
          label={tr("Bleed")}
          hint={tr("The ground runs on beyond the cut.")}
          {...{ min: 0, max: 20, unit: "mm", disabled: isPrecut }}
          value={chosen.bleed}
          onChange={(mm) => remember({ bleed: mm ?? 0 })}
        />
        <Amount
          label={tr("Between cards")}
          {...{ min: 0, max: 50, unit: "mm", disabled: isPrecut }}
          value={chosen.gap}
          onChange={(mm) => remember({ gap: mm ?? 0 })}
        />
        <Sheet.Margin {...props} />
      </Sheet.More>
      <Sheet.More name={tr("The cards")} of={["card_size", "players", "no_ids", "scan_marks"]}>
        {wish.make !== "reprint" && <Sheet.OldDraft {...props} />}
        <Sheet.CardSize {...props} />
        {wish.make !== "cards" && <Players {...props} />}
        <Sheet.Ids {...props} />
        <Tick label={tr("Marks for scoring by camera")} {...tied(chosen, "scan_marks")} />
      </Sheet.More>
      {wish.make !== "reprint" && <Blanks {...props} />}
      <Sheet.More name={tr("File size")} of={["dpi", "max_size"]}>
        <Amount
          label={tr("Pictures")}
          {...{ min: 50, max: 1200, unit: "dpi", placeholder: "300", isWhole: true }}
          {...tied(chosen, "dpi")}
        />
        <Amount
          label={tr("Split above")}
          hint={tr("Convenience stores take up to 10 MB.")}
          {...{ min: 0.05, max: 100000, unit: "MB" }}
          {...tied(chosen, "max_size")}
        />
      </Sheet.More>
    </>
  );
}

function Players({ chosen, setup }: Settings) {
  if (!setup.players.length) return null;
  const counts = setup.players.map((count) => ({ id: String(count), name: String(count) }));
  return (
    <Pick
      label={tr("Players")}
      value={String(chosen.players ?? "")}
      options={[{ id: "", name: tr("Any number") }, ...counts]}
      onChange={(id) => remember({ players: Number(id) || null })}
    />
  );
}

function Blanks({ chosen, state }: Settings) {
  function set(deck: string, count: number | null) {
    const all = Object.entries({ ...chosen.blanks, [deck]: count ?? 0 });
    remember({ blanks: Object.fromEntries(all.filter(([, each]) => each > 0)) });
  }
  return (
    <Sheet.More name={tr("Spare blank cards")} of={["blanks"]}>
      {state.decks.map(({ id, name }) => (
        <Amount
          key={id}
          label={name}
          {...{ min: 0, max: 500, isWhole: true }}
          value={chosen.blanks[id] ?? 0}
          onChange={(count) => set(id, count)}
        />
      ))}
    </Sheet.More>
  );
}
