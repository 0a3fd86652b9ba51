import { game } from "../../core/game";
import { tr } from "../../core/messages";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { LinkedSheets } from "../../ui/LinkedSheets";
import { FormDialog } from "./FormDialog";
import { InFolder } from "./InFolder";
import { editTable, mayEdit, wantsToEdit } from "./store";
import type { Table } from "./table";

/** Says why a table can't be edited here, and what to do about it. */
export function Unwritable({ table }: { table: Table }) {
  const close = () => {
    wantsToEdit.value = false;
  };
  if (table.kind === "linked") {
    const how = tr("Edit this sheet where it lives, and then refresh. To edit it here, unlink it.");
    return (
      <div class="toolbar unwritable">
        <p>{how}</p>
        <LinkedSheets table={table.file} />
        {wantsToEdit.value && (
          <Dialog title={tr("This sheet is linked")} onClose={close}>
            <Said>{how}</Said>
          </Dialog>
        )}
      </div>
    );
  }
  return (
    <div class="toolbar unwritable">
      <p class="spacer">
        {tr("These cards follow {path}, each time you save it in its own program.", {
          path: table.path,
        })}{" "}
        {!game.value?.isTable && tr("If you dropped a file in, this is a copy of it.")}
      </p>
      <Button onClick={mayEdit}>{tr("Edit here instead…")}</Button>
      {wantsToEdit.value && (
        <InFolder onClose={close}>
          <CsvDialog table={table} onClose={close} />
        </InFolder>
      )}
    </div>
  );
}

/** It takes the focus, so that a user who types on doesn't press a button with Space or Enter. */
function Said({ children }: { children: string }) {
  return (
    <p tabIndex={-1} autofocus class="said">
      {children}
    </p>
  );
}

function CsvDialog({ table, onClose }: { table: Table; onClose: () => void }) {
  return (
    <FormDialog
      title={tr("Edit this deck here")}
      action={tr("Edit the cards here")}
      onSubmit={async () => {
        const isDone = await editTable("cards.toCsv", {});
        if (isDone) onClose(); // by now this dialog has gone with its banner
        return isDone;
      }}
      onClose={onClose}
    >
      <Said>
        {tr(
          "pnp never changes {file}. It can copy the cards into a table of its own (a CSV file), which you edit here. Changes to {file} will then no longer reach this deck.",
          { file: table.file },
        )}
      </Said>
      {table.kind === "workbook" && (
        <ul class="losses">
          <li>{tr("Formulas become their results, and are no longer worked out.")}</li>
          <li>{tr("Colours, notes on cells and rows that aren't cards are left behind.")}</li>
          <li>{tr("Bold and italics are kept only in the cards' texts.")}</li>
        </ul>
      )}
    </FormDialog>
  );
}
