// What can be put on the card. Each is added by a click or a key, or dragged to its place.

import { signal } from "@preact/signals";
import {
  Circle,
  Columns2,
  Hexagon,
  Image,
  Minus,
  Rows2,
  Square,
  Star,
  Triangle,
  Type,
} from "lucide-preact";
import { useState } from "preact/hooks";
import { tr } from "../../core/messages";
import { Button } from "../../ui/Button";
import { IconPicker } from "../../ui/IconPicker";
import { PicturePicker } from "../../ui/PicturePicker";
import { type Addition, add } from "./actions";
import { COLUMN_ICONS } from "./icons";
import { columns, design } from "./selection";
import { canEdit } from "./view";

/** What is being dragged toward the card. */
export const carried = signal<Addition | null>(null);

function adding(addition: Addition) {
  return {
    disabled: !canEdit.value,
    draggable: canEdit.value,
    // The second click of a double one would add a twin.
    onClick: (event: MouseEvent) => event.detail < 2 && add(addition),
    onDragStart(event: DragEvent) {
      event.dataTransfer?.setData("application/x-pnp-addition", "");
      carried.value = addition;
    },
    onDragEnd() {
      carried.value = null;
    },
  };
}

export function Tools() {
  const [picking, setPicking] = useState<"icon" | "image" | null>(null);
  const Picker = picking === "icon" ? IconPicker : PicturePicker;
  const disabled = !canEdit.value;
  return (
    <>
      <Button icon={Type} label={tr("Add text")} {...adding({ tool: "text" })} />
      <Button icon={Square} label={tr("Add a rectangle")} {...adding({ tool: "rect" })} />
      <Button icon={Circle} label={tr("Add an ellipse")} {...adding({ tool: "ellipse" })} />
      <Button icon={Hexagon} label={tr("Add a hexagon")} {...adding({ tool: "hex" })} />
      <Button icon={Triangle} label={tr("Add a triangle")} {...adding({ tool: "triangle" })} />
      <Button icon={Minus} label={tr("Add a line")} {...adding({ tool: "line" })} />
      <Button
        icon={Star}
        label={tr("Add an icon")}
        disabled={disabled}
        onClick={() => setPicking("icon")}
      />
      <Button
        icon={Image}
        label={tr("Add a picture")}
        disabled={disabled}
        onClick={() => setPicking("image")}
      />
      <Button
        icon={Columns2}
        label={tr("Add a row, which sets things side by side")}
        {...adding({ tool: "row" })}
      />
      <Button
        icon={Rows2}
        label={tr("Add a stack, which sets things one below the other")}
        {...adding({ tool: "column" })}
      />
      {picking && (
        <Picker onPick={(name) => add({ tool: picking, name })} onClose={() => setPicking(null)} />
      )}
    </>
  );
}

export function Columns() {
  return (
    <ul class="design-columns">
      {[...columns.value, ...(design.value?.unnamedColumns ?? [])].map(
        ({ field, heading, kind, sample }) => {
          const Icon = COLUMN_ICONS[kind];
          return (
            <li key={field}>
              <button
                type="button"
                title={sample}
                aria-label={tr("Print {column} on the card", { column: heading })}
                {...adding({ field })}
              >
                <Icon size={13} aria-hidden="true" />
                <span>{heading}</span>
              </button>
            </li>
          );
        },
      )}
    </ul>
  );
}
