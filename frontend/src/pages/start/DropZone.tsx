import { FileSpreadsheet, Folder } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { tr } from "../../core/messages";
import { Button } from "../../ui/Button";
import { FileButton } from "./FileButton";
import type { Picked } from "./files";
import { fromLink } from "./making";

interface Props {
  kinds: string[];
  isOver: boolean;
  onFiles: (picked: Picked[]) => void;
  children: ComponentChildren;
}

export function DropZone({ kinds, isOver, onFiles, children }: Props) {
  const [link, setLink] = useState("");
  function submit(event: Event) {
    event.preventDefault();
    void fromLink(link.trim());
  }
  return (
    <section class={isOver ? "drop-zone over" : "drop-zone"}>
      <RowsToCards />
      <div class="stack">
        <h2>{tr("Drop your spreadsheet here")}</h2>
        <p class="soft">
          {tr("Each row becomes a card. If you have pictures, drop them with it.")}
        </p>
        <div class="row">
          <FileButton kind="primary" icon={FileSpreadsheet} kinds={kinds} onFiles={onFiles}>
            {tr("Choose files…")}
          </FileButton>
          <FileButton icon={Folder} onFiles={onFiles}>
            {tr("Choose a folder…")}
          </FileButton>
        </div>
        <form class="row" onSubmit={submit}>
          <input
            class="spacer"
            inputMode="url"
            aria-label={tr("Link to a spreadsheet")}
            placeholder={tr("Or paste a link, as to a Google Sheet")}
            value={link}
            onInput={(event) => setLink(event.currentTarget.value)}
          />
          <Button type="submit" disabled={!link.trim()}>
            {tr("Fetch")}
          </Button>
        </form>
        {children}
      </div>
    </section>
  );
}

function RowsToCards() {
  return (
    <svg class="rows-to-cards" viewBox="0 0 300 130" aria-hidden="true">
      <rect x="4" y="28" width="104" height="76" rx="6" />
      <path class="tint" d="M10 28h92a6 6 0 0 1 6 6v13H4V34a6 6 0 0 1 6-6Z" />
      <path d="M4 66h104M4 85h104M42 28v76M70 28v76M122 66h26m-8-8 8 8-8 8" />
      {[-16, 0, 16].map((turn) => (
        <g key={turn} transform={`rotate(${turn} 228 150)`}>
          <rect x="196" y="18" width="64" height="90" rx="6" />
          <rect class="tint" x="204" y="36" width="48" height="36" rx="3" />
          <path d="M205 28h26M205 83h46M205 93h32" />
        </g>
      ))}
    </svg>
  );
}
