import { BetweenVerticalEnd, Copy, Plus, Trash2, X } from "lucide-preact";
import { useState } from "preact/hooks";
import { tr } from "../../core/messages";
import { Button } from "../../ui/Button";
import { addCard, deleteCards, duplicateCards, keepOrder } from "./actions";
import { NewColumnDialog } from "./ColumnDialog";
import { filterBy, search, selectedRows, shown, sort } from "./cursor";
import { focusGrid } from "./Grid";
import { isEditable, table } from "./store";

/** The keyboard goes back to the grid, so that the user can go on typing. */
function thenGrid(action: () => void) {
  return () => {
    action();
    focusGrid();
  };
}

export function Toolbar() {
  const count = table.value?.rows.length ?? 0;
  return (
    <div class="toolbar">
      {isEditable.value && <Editing />}
      <span class="spacer" />
      {sort.value && <Sorted />}
      {search.value && (
        <span class="soft" role="status">
          {tr("{shown} of {count}", { shown: shown.value.length, count })}
        </span>
      )}
      <input
        class="cards-search"
        type="search"
        aria-label={tr("Search the cards")}
        placeholder={tr("Search")}
        value={search.value}
        onInput={(event) => filterBy(event.currentTarget.value)}
        onKeyDown={(event) => {
          if (event.key !== "Enter" || event.isComposing) return;
          event.preventDefault();
          focusGrid();
        }}
      />
    </div>
  );
}

function Editing() {
  const [isAddingColumn, setAddingColumn] = useState(false);
  const hasNoRow = !selectedRows.value.length;
  return (
    <>
      <Button kind="primary" icon={Plus} onClick={thenGrid(addCard)}>
        {tr("Add a card")}
      </Button>
      <Button kind="quiet" icon={BetweenVerticalEnd} onClick={() => setAddingColumn(true)}>
        {tr("Add a column")}
      </Button>
      <Button
        icon={Copy}
        label={tr("Duplicate cards")}
        disabled={hasNoRow}
        onClick={thenGrid(duplicateCards)}
      />
      <Button
        icon={Trash2}
        label={tr("Delete cards")}
        disabled={hasNoRow}
        onClick={thenGrid(deleteCards)}
      />
      {isAddingColumn && <NewColumnDialog onClose={() => setAddingColumn(false)} />}
    </>
  );
}

function Sorted() {
  const unsort = () => {
    sort.value = null;
  };
  return (
    <>
      {isEditable.value && !table.value?.keepsOrder && (
        <Button onClick={thenGrid(keepOrder)}>{tr("Keep this order")}</Button>
      )}
      <Button icon={X} label={tr("Stop sorting")} onClick={thenGrid(unsort)} />
    </>
  );
}
