import { useState } from "preact/hooks";
import { useFetched } from "../../core/fetched";
import { tr } from "../../core/messages";
import { ColumnParts } from "../../ui/ColumnParts";
import { columns, cursor, moveTo } from "./cursor";
import { FormDialog, NameField } from "./FormDialog";
import { focusGrid } from "./Grid";
import { editTable, isEditable, table } from "./store";
import type { Column } from "./table";

export function NewColumnDialog({ onClose }: { onClose: () => void }) {
  const [heading, setHeading] = useState("");

  async function add() {
    if (!(await editTable("cards.addColumn", { heading }))) return false;
    moveTo({ x: columns.value.length - 1, y: cursor.value.y });
    // A dialog gives the keyboard back to its button as it closes.
    requestAnimationFrame(() => setTimeout(focusGrid));
    return true;
  }

  return (
    <FormDialog title={tr("Add a column")} action={tr("Add")} onSubmit={add} onClose={onClose}>
      <NameField
        label={tr("Its name, such as Cost or Attack")}
        value={heading}
        onInput={setHeading}
      />
    </FormDialog>
  );
}

export function ColumnDialog({ column, onClose }: { column: Column; onClose: () => void }) {
  const [heading, setHeading] = useState(column.typed);
  const query = { deck: table.value?.deck, column: column.key };
  const uses = useFetched<{ design: boolean; rules: boolean }>("/table/uses", query).data;
  const canRename = isEditable.value && (Boolean(column.typed) || table.value?.kind === "text");
  const canHavePart = table.value?.hasParts && column.heading;

  async function rename() {
    if (heading === column.typed) return true;
    return editTable("cards.renameColumn", { column: column.key, heading });
  }

  const danger = {
    name: tr("Delete this column"),
    run: () => editTable("cards.deleteColumn", { column: column.key }),
  };
  return (
    <FormDialog
      title={column.heading || tr("No heading")}
      action={tr("Done")}
      onSubmit={rename}
      danger={isEditable.value ? danger : undefined}
      onClose={onClose}
    >
      {canRename && (
        <NameField
          isOptional={!column.typed}
          label={tr("Column name")}
          value={heading}
          onInput={setHeading}
        />
      )}
      {canHavePart && (
        <div class="field">
          <span>{tr("What it is on the cards")}</span>
          <ColumnParts deck={table.value?.deck} only={column.heading} />
        </div>
      )}
      {uses?.design && <p class="soft">{tr("A card design uses this column.")}</p>}
      {uses?.rules && <p class="soft">{tr("The game's rules use this column.")}</p>}
    </FormDialog>
  );
}
