import { Folder, ImagePlus } from "lucide-preact";
import { useState } from "preact/hooks";
import { edit } from "../../core/edits";
import { useFetched } from "../../core/fetched";
import { tr, trN } from "../../core/messages";
import { notify } from "../../core/notices";
import { gameKey } from "../../core/route";
import { upload } from "../../core/uploads";
import { Button } from "../../ui/Button";
import { FileButton } from "./FileButton";
import { type Picked, usable } from "./files";
import { useDrop } from "./useDrop";

interface Missing {
  count: number;
  /** The first few. */
  names: string[];
  /** Whether their columns have no pictures at all, so that none is lost by leaving those off. */
  hasNone: boolean;
}

const KINDS = [".png", ".jpg", ".jpeg", ".webp", ".gif", ".svg"];

/** Invites the pictures that the table names. Each that is dropped finds its card by its name. */
export function MissingPictures() {
  const { data } = useFetched<Missing>("/missing-pictures");
  const [progress, setProgress] = useState("");

  async function add(picked: Picked[]) {
    const [files, key] = [usable(picked, KINDS), gameKey.value];
    if (!files.length) notify(tr("Drop pictures here. A new spreadsheet goes on the start page."));
    const pictures = [];
    for (const [done, { file }] of files.entries()) {
      setProgress(tr("Copying {done} of {all} files…", { done: done + 1, all: files.length }));
      const token = await upload(file);
      if (gameKey.value !== key) return;
      if (token) pictures.push({ token, name: file.name });
    }
    if (pictures.length) await edit("start.pictures", { pictures });
    setProgress("");
  }

  const isOver = useDrop(add);
  if (!data?.count) return null;
  const names = data.names.join(", ");
  return (
    <div class={isOver ? "missing-pictures over" : "missing-pictures"}>
      <div class="spacer">
        <strong role="status">
          {progress ||
            trN(
              "{count} picture is missing. Drop it here.",
              "{count} pictures are missing. Drop them here.",
              data.count,
            )}
        </strong>
        <p class="soft" title={names}>
          {names}
        </p>
      </div>
      <div class="row">
        <FileButton icon={ImagePlus} kinds={KINDS} onFiles={add}>
          {tr("Choose files…")}
        </FileButton>
        <FileButton icon={Folder} onFiles={add}>
          {tr("Choose a folder…")}
        </FileButton>
        {data.hasNone && (
          <Button kind="quiet" onClick={() => edit("start.no-pictures", {})}>
            {tr("Go without pictures")}
          </Button>
        )}
      </div>{" "}
    </div>
  );
}
