// Take what is dropped anywhere in the window.

import { useEffect, useRef, useState } from "preact/hooks";
import { tr } from "../../core/messages";
import { notify } from "../../core/notices";
import { droppedFiles, type Picked } from "./files";

/** Returns whether files are being held over the window. */
export function useDrop(onFiles: (picked: Picked[]) => void): boolean {
  const [isOver, setOver] = useState(false);
  const take = useRef(onFiles);
  take.current = onFiles;

  useEffect(() => {
    function onDrag(event: DragEvent) {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      setOver(event.type === "dragover" || (event.type === "dragleave" && !!event.relatedTarget));
      if (event.type !== "drop") return;
      droppedFiles(event.dataTransfer).then(take.current, () =>
        notify(tr("Those files could not be read. Try choosing them with the button."), "error"),
      );
    }
    const events = ["dragover", "dragleave", "drop"] as const;
    for (const name of events) addEventListener(name, onDrag);
    return () => {
      for (const name of events) removeEventListener(name, onDrag);
    };
  }, []);
  return isOver;
}
