// The settings of anything that is printed on paper.

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { tr, trIn } from "../../core/messages";
import { choose } from "../../core/route";
import { type Choices, STOCK, usual } from "../../ui/proofs/choices";
import { Amount, type Option, Pick, Tick } from "../../ui/proofs/controls";
import { backs, inks, papers } from "../../ui/proofs/menus";
import { choices, remember } from "../../ui/proofs/remembered";
import { deckToMatch, type Setup, takesPaper } from "./order";
import { type Settings, tied } from "./settings";

interface MoreProps {
  name?: string;
  /** The choices that it holds. */
  of: (keyof Choices)[];
  children: ComponentChildren;
}

/** It starts open if something in it isn't as usual, so that no remembered choice acts unseen. */
export function More({ name, of, children }: MoreProps) {
  const isUsual = (key: keyof Choices) =>
    JSON.stringify(choices.peek()[key]) === JSON.stringify(usual[key]);
  const [isOpen, setOpen] = useState(() => !of.every(isUsual));
  return (
    <details
      class="print-more"
      open={isOpen}
      onToggle={(event) => setOpen(event.currentTarget.open)}
    >
      <summary>{name ?? tr("More options")}</summary>
      {isOpen && <div class="stack">{children}</div>}
    </details>
  );
}

interface SizeProps {
  label: string;
  value: string;
  named: Option[];
  /** What "Another size" starts from. */
  start: string;
  onChange: (size: string) => void;
}

function SizePick({ label, value, named, start, onChange }: SizeProps) {
  const [, width, height] = value.match(/^([\d.]+)x([\d.]+)$/) ?? [];
  const range = { min: 8, max: 2000, unit: "mm" };
  return (
    <>
      <Pick
        label={label}
        value={width ? "other" : value}
        options={[...named, { id: "other", name: tr("Another size…") }]}
        onChange={(id) => onChange(id === "other" ? start : id)}
      />
      {width && (
        <>
          <Amount
            label={tr("Width")}
            {...range}
            value={Number(width)}
            onChange={(mm) => onChange(`${mm ?? width}x${height}`)}
          />
          <Amount
            label={tr("Height")}
            {...range}
            value={Number(height)}
            onChange={(mm) => onChange(`${width}x${mm ?? height}`)}
          />
        </>
      )}
    </>
  );
}

export function Paper({ chosen, wish }: Settings) {
  const named = papers().filter(({ id }) => takesPaper(wish.make, id));
  return <SizePick label={tr("Paper")} {...tied(chosen, "paper")} named={named} start="210x297" />;
}

export function CardSize({ chosen }: Settings) {
  const named = [
    { id: "", name: tr("As designed"), disabled: chosen.paper === STOCK },
    { id: "standard", name: tr("Standard, 63 × 88") },
    { id: "poker", name: tr("Poker, 63.5 × 88.9") },
    { id: "bridge", name: tr("Bridge, 57 × 89") },
    { id: "japanese", name: tr("Japanese, 59 × 86") },
    { id: "mini-euro", name: tr("Mini European, 44 × 67") },
    { id: "mini-american", name: tr("Mini American, 41 × 63") },
    { id: "tarot", name: tr("Tarot, 70 × 120") },
    { id: "business", name: tr("Business card, 91 × 55") },
  ];
  return (
    <SizePick label={tr("Card size")} {...tied(chosen, "card_size")} named={named} start="63x88" />
  );
}

export function Backs({ chosen, wish, setup, settled }: Settings & { settled?: string }) {
  const needsBacks = deckToMatch(wish, setup)?.hasBacks;
  const isBare = (id: string) => id === "auto" || id === "none";
  const options = backs(chosen.paper).filter(({ id }) => !(needsBacks && isBare(id)));
  const isTwoSided = chosen.backs === "auto" && settled === "duplex";
  return (
    <>
      <Pick
        label={trIn("how they are printed", "Backs")}
        {...tied(chosen, "backs")}
        options={options}
        hint={isTwoSided ? tr("They do here, so print two-sided.") : undefined}
      />
      {chosen.backs === "manual" && (
        <Pick
          label={tr("Then it feeds")}
          {...tied(chosen, "stack")}
          options={[
            { id: "", name: chosen.printer ? tr("As calibrated") : tr("The first sheet first") },
            { id: "reversed", name: tr("The last sheet first") },
          ]}
        />
      )}
    </>
  );
}

export function Ink({ chosen, wish, setup }: Settings) {
  const isFixed = Boolean(deckToMatch(wish, setup)?.ink);
  return (
    <Pick
      label={tr("Ink")}
      {...tied(chosen, "ink")}
      options={inks()}
      disabled={isFixed}
      hint={isFixed ? tr("As your deck was printed.") : undefined}
    />
  );
}

export function Printer({ chosen, setup }: Settings) {
  if (!setup.printers.length) return null;
  const saved = setup.printers.map(({ name }) => ({ id: name, name }));
  const options = [{ id: "", name: tr("Not calibrated") }, ...saved];
  return <Pick label={tr("Printer")} {...tied(chosen, "printer")} options={options} />;
}

export function Margin({ chosen }: Settings) {
  return (
    <Amount
      label={tr("Margin")}
      hint={tr("What the printer can't reach.")}
      {...{ min: 0, max: 100, unit: "mm" }}
      value={chosen.margin}
      onChange={(mm) => remember({ margin: mm ?? usual.margin })}
    />
  );
}

export function CutterMarks({ chosen, wish }: Settings) {
  const isFolded = chosen.backs === "fold" && wish.make !== "box";
  return (
    <Tick
      label={tr("Marks for a cutting machine")}
      {...tied(chosen, "registration")}
      disabled={isFolded || chosen.paper === STOCK}
    />
  );
}

export function Ids({ chosen }: Settings) {
  return (
    <Tick
      label={tr("Ids and revision marks")}
      hint={tr("They tell old cards from new. Leave them off a finished deck.")}
      value={!chosen.no_ids}
      onChange={(isOn) => remember({ no_ids: !isOn })}
    />
  );
}

export function draftName({ number, date, about }: Setup["drafts"][number]): string {
  return [tr("Draft {number}", { number }), about || date].join(" · ");
}

export function OldDraft({ setup, wish }: Settings) {
  if (!setup.drafts.length) return null;
  const kept = setup.drafts.map((draft) => ({ id: String(draft.number), name: draftName(draft) }));
  return (
    <Pick
      label={tr("Made from")}
      value={String(wish.draft ?? "")}
      options={[{ id: "", name: tr("Today's cards") }, ...kept]}
      onChange={(id) => choose({ draft: id || null })}
    />
  );
}
