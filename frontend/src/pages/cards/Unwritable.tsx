import { useState } from "preact/hooks";
import { tr } from "../../core/messages";
import { Button } from "../../ui/Button";
import { LinkedSheets } from "../../ui/LinkedSheets";
import { FormDialog } from "./FormDialog";
import { InFolder } from "./InFolder";
import { editTable } from "./store";
import type { Table } from "./table";

/** Says why a table can't be edited here, and what to do about it. */
export function Unwritable({ table }: { table: Table }) {
  const [isAsking, setAsking] = useState(false);
  const close = () => setAsking(false);
  if (table.kind === "linked") {
    return (
      <div class="toolbar unwritable">
        <p>{tr("Edit this sheet where it lives, and then refresh. To edit it here, unlink it.")}</p>
        <LinkedSheets table={table.file} />
      </div>
    );
  }
  return (
    <div class="toolbar unwritable">
      <p class="spacer">
        {tr("Edit {file} in its own program. The cards here follow each time you save it.", {
          file: table.file,
        })}
      </p>
      <Button onClick={() => setAsking(true)}>{tr("Edit here instead…")}</Button>
      {isAsking && (
        <InFolder onClose={close}>
          <CsvDialog table={table} onClose={close} />
        </InFolder>
      )}
    </div>
  );
}

function CsvDialog({ table, onClose }: { table: Table; onClose: () => void }) {
  return (
    <FormDialog
      title={tr("Edit this deck here")}
      action={tr("Make a CSV")}
      onSubmit={() => editTable("cards.toCsv", {})}
      onClose={onClose}
    >
      <p>
        {tr(
          "The deck moves to a CSV file, which gives the same cards. {file} stays as it is, but changes to it will no longer reach this deck.",
          { file: table.file },
        )}
      </p>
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
