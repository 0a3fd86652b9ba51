import { signal } from "@preact/signals";
import { ArrowDown, ArrowUp, ArrowUpDown } from "lucide-preact";
import { tr } from "../../core/messages";
import { Button } from "../../ui/Button";
import { partGroups, whyLeftOff } from "../../ui/parts";
import { columns, sort, sortBy } from "./cursor";

/** The key of the column whose dialog is open. */
export const openColumn = signal<string | null>(null);

export function Heading({ x }: { x: number }) {
  const column = columns.value[x];
  if (!column) return null;
  const own = sort.value?.key === column.key ? sort.value : null;
  const name = column.heading || tr("No heading");
  const arrow = own?.isDescending ? ArrowDown : ArrowUp;
  return (
    <div class="heading">
      <button
        type="button"
        title={name}
        onClick={() => {
          openColumn.value = column.key;
        }}
      >
        <b>{name}</b>
        <small>{nameOfPart(column.part)}</small>
      </button>
      <Button
        icon={own ? arrow : ArrowUpDown}
        label={tr("Sort by {name}", { name })}
        pressed={Boolean(own)}
        onClick={() => sortBy(column.key)}
      />
    </div>
  );
}

function nameOfPart(part: string | null): string {
  if (!part) return "";
  const names = new Map(partGroups().flatMap((group) => Object.entries(group.parts)));
  if (part === "translation") return tr("other languages");
  const isLeftOff = part !== "empty" && whyLeftOff(part);
  return names.get(isLeftOff ? "hidden" : part) ?? "";
}
