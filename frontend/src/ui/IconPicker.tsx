import { useState } from "preact/hooks";
import { useFetched } from "../core/fetched";
import { tr } from "../core/messages";
import { Button } from "./Button";
import { Choices } from "./Choices";
import { Dialog } from "./Dialog";

const AT_A_TIME = 96;

interface Props {
  chosen?: string;
  /** It gets a name for a template or a cell, such as `coin` or `game-icons:wolf-head`. */
  onPick: (name: string) => void;
  /** Gives a button for having none. */
  onClear?: () => void;
  /** It is called after a choice too. */
  onClose: () => void;
}

/** A dialog for finding an icon: the game's own, pnp's, or one of the Game Icons set. */
export function IconPicker({ chosen, onPick, onClear, onClose }: Props) {
  const [search, setSearch] = useState("");
  const [most, setMost] = useState(AT_A_TIME);
  const { data } = useFetched<{ icons: string[]; total: number }>("/icons", { search, most });

  function finish(choose: () => void) {
    choose();
    onClose();
  }

  const clear = onClear && <Button onClick={() => finish(onClear)}>{tr("Remove the icon")}</Button>;
  return (
    <Dialog wide title={tr("Choose an icon")} onClose={onClose} buttons={clear}>
      <div class="stack">
        <input
          type="search"
          autofocus
          aria-label={tr("Search")}
          placeholder={tr("Search, such as for sword, forest or gold")}
          value={search}
          onInput={(event) => {
            setSearch(event.currentTarget.value);
            setMost(AT_A_TIME);
          }}
        />
        <div class="choosing">
          <Choices
            kind="icon"
            names={data?.icons ?? []}
            chosen={chosen}
            onPick={(name) => finish(() => onPick(name))}
          />
          {data?.total === 0 && <p class="empty">{tr("Nothing matches. Try a simpler word.")}</p>}
          {data && data.total > most && (
            <p class="empty">
              <Button onClick={() => setMost(most + AT_A_TIME)}>{tr("Show more")}</Button>
            </p>
          )}
        </div>
      </div>
    </Dialog>
  );
}
