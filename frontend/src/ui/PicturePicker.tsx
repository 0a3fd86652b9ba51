import { useState } from "preact/hooks";
import { useFetched } from "../core/fetched";
import { tr } from "../core/messages";
import { Button } from "./Button";
import { Choices } from "./Choices";
import { Dialog } from "./Dialog";
import { plain } from "./plain";

interface Props {
  chosen?: string;
  /** It gets the picture's path from the game's folder, such as `art/owl.png`. */
  onPick: (path: string) => void;
  /** Gives a button for having none. */
  onClear?: () => void;
  /** It is called after a choice too. */
  onClose: () => void;
}

/** A dialog for choosing one of the game's pictures. */
export function PicturePicker({ chosen, onPick, onClear, onClose }: Props) {
  const [search, setSearch] = useState("");
  const pictures = useFetched<{ pictures: string[] }>("/art").data?.pictures;
  const matching = pictures?.filter((path) => plain(path).includes(plain(search.trim()))) ?? [];

  function finish(choose: () => void) {
    choose();
    onClose();
  }

  const clear = onClear && (
    <Button onClick={() => finish(onClear)}>{tr("Remove the picture")}</Button>
  );
  return (
    <Dialog wide title={tr("Choose a picture")} onClose={onClose} buttons={clear}>
      <div class="stack">
        <input
          type="search"
          autofocus
          aria-label={tr("Search")}
          placeholder={tr("Search")}
          value={search}
          onInput={(event) => setSearch(event.currentTarget.value)}
        />
        <div class="choosing">
          <Choices
            kind="picture"
            names={matching}
            chosen={chosen}
            onPick={(path) => finish(() => onPick(path))}
          />
        </div>
      </div>
    </Dialog>
  );
}
