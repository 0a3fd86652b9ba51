import { useRef } from "preact/hooks";
import { edit } from "../core/edits";
import { tr } from "../core/messages";
import { gameKey } from "../core/route";
import { upload } from "../core/uploads";
import { Button } from "./Button";

/** Give a picture to a code in the cards' texts, such as `[knot]`. */
export function AddIcon({ name }: { name: string }) {
  const input = useRef<HTMLInputElement>(null);

  async function add(box: HTMLInputElement) {
    const [file, game] = [box.files?.[0], gameKey.value];
    const token = file && (await upload(file));
    box.value = "";
    if (token && game === gameKey.value) void edit("cards.addIcon", { name, upload: token });
  }

  return (
    <>
      <Button onClick={() => input.current?.click()}>
        {tr("Choose a picture for '{name}'…", { name })}
      </Button>
      <input
        ref={input}
        type="file"
        accept=".svg,.png,.jpg,.jpeg,.webp,.gif"
        hidden
        onChange={(event) => add(event.currentTarget)}
      />
    </>
  );
}
