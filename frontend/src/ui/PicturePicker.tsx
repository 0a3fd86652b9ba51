import { Upload } from "lucide-preact";
import { useRef, useState } from "preact/hooks";
import { Refusal, request } from "../core/api";
import { edit } from "../core/edits";
import { useFetched } from "../core/fetched";
import { gameAddress } from "../core/game";
import { tr } from "../core/messages";
import { notify } from "../core/notices";
import { upload } from "../core/uploads";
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

/** A dialog for choosing one of the game's pictures, or adding one. */
export function PicturePicker({ chosen, onPick, onClear, onClose }: Props) {
  const [search, setSearch] = useState("");
  const chooser = useRef<HTMLInputElement>(null);
  const pictures = useFetched<{ pictures: string[] }>("/art").data?.pictures;
  const matching = pictures?.filter((path) => plain(path).includes(plain(search.trim()))) ?? [];

  function finish(choose: () => void) {
    choose();
    onClose();
  }

  async function add(file: File | undefined) {
    if (!file) return;
    const path = await stored(file);
    if (path) finish(() => onPick(path));
  }

  const clear = onClear && (
    <Button onClick={() => finish(onClear)}>{tr("Remove the picture")}</Button>
  );
  return (
    <Dialog wide title={tr("Choose a picture")} onClose={onClose} buttons={clear}>
      <div class="stack">
        <div class="row">
          <input
            class="spacer"
            type="search"
            autofocus
            aria-label={tr("Search")}
            placeholder={tr("Search")}
            value={search}
            onInput={(event) => setSearch(event.currentTarget.value)}
          />
          <Button kind="primary" icon={Upload} onClick={() => chooser.current?.click()}>
            {tr("Add a picture…")}
          </Button>
          <input
            hidden
            ref={chooser}
            type="file"
            accept=".png,.jpg,.jpeg,.webp,.gif,.svg"
            onChange={(event) => add(event.currentTarget.files?.[0])}
          />
        </div>
        {/* biome-ignore lint/a11y/noStaticElementInteractions: the button above does the same by keyboard */}
        <div
          class="choosing"
          onDragOver={(event) => event.preventDefault()}
          onDrop={(event) => {
            event.preventDefault();
            event.stopPropagation();
            void add(event.dataTransfer?.files[0]);
          }}
        >
          {pictures?.length === 0 && (
            <p class="empty">{tr("This game has no pictures yet. Drop one here.")}</p>
          )}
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

/** Put a picture among the game's art, and return its path. If that fails, the user is told why. */
async function stored(file: File): Promise<string | null> {
  const token = await upload(file);
  if (!token) return null;
  try {
    const { path } = await request<{ path: string }>(gameAddress("/art/path", { upload: token }));
    return (await edit("cards.addPicture", { upload: token })) ? path : null;
  } catch (error) {
    const unsent = tr("{name} didn't arrive. Add it again.", { name: file.name });
    notify(error instanceof Refusal ? error.message : unsent, "error");
    return null;
  }
}
