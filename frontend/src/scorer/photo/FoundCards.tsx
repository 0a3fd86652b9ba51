// The list of a photograph's cards, each with the hold that it goes into.
import { tr } from "../../core/messages";
import type { Here } from "../game/here";
import { host } from "../host";
import { Options } from "../ui/parts";
import type { FoundCard, FoundZone } from "./found";

interface Props {
  here: Here;
  zones: FoundZone[];
}

export function FoundCards({
  here,
  zones,
  cards,
  onChange,
}: Props & { cards: FoundCard[]; onChange: (cards: FoundCard[]) => void }) {
  const labelOf = (key: string) => zones.find((zone) => zone.key === key)?.label ?? "";
  const choose = (at: number, chosen: number) =>
    onChange(cards.map((card, other) => (other === at ? { ...card, chosen } : card)));
  return (
    <ol id="photo-cards">
      {cards.map(({ name, card, turned, choices, chosen }, at) => (
        <li key={at}>
          {card ? <img src={host.picture(here.table.form, card, false)} alt="" /> : <span />}
          <label>
            <span>{turned ? `${name} · ${tr("sideways")}` : name}</span>
            <select
              value={chosen}
              disabled={!choices.length}
              onChange={({ currentTarget }) => choose(at, Number(currentTarget.value))}
            >
              <Options
                options={choices.map(({ zone }, index) => ({
                  id: `${index}`,
                  name: labelOf(zone),
                }))}
              />
              <option value={-1}>{tr("Not counted")}</option>
            </select>
          </label>
        </li>
      ))}
    </ol>
  );
}

export function MissedCard({
  here: { table, place },
  zones,
  onAdd,
}: Props & { onAdd: (card: FoundCard) => void }) {
  const seen = table
    .zones(place.stage)
    .filter((zone) => !zone.map && zones.some(({ key }) => key === zone.key));

  function add(menu: HTMLSelectElement) {
    for (const zone of seen) {
      const item = table.items(zone).find(({ key }) => `${zone.key} ${key}` === menu.value);
      const choices = item ? [{ zone: zone.key, item: item.key }] : [];
      if (item)
        onAdd({ name: item.name, card: item.card, turned: false, spot: null, choices, chosen: 0 });
    }
    menu.value = "";
  }
  return (
    <label>
      {tr("Add a card that was missed")}
      <select onChange={({ currentTarget }) => add(currentTarget)}>
        <option value="">–</option>
        {seen.map((zone) => (
          <optgroup key={zone.key} label={zone.label}>
            <Options
              options={table
                .items(zone)
                .map(({ key, name }) => ({ id: `${zone.key} ${key}`, name }))}
            />
          </optgroup>
        ))}
      </select>
    </label>
  );
}
