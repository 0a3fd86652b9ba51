import { ChevronRight, FileSpreadsheet, Folder, Layers } from "lucide-preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { address, request } from "../../core/api";
import { tr } from "../../core/messages";
import { go } from "../../core/route";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { whyNot } from "../../ui/goOnIn";

interface Place {
  name: string;
  path: string;
}

interface Listing {
  /** The folder, after each of those above it. */
  trail: Place[];
  entries: (Place & { kind: keyof typeof ICONS })[];
  places: Place[];
}

const ICONS = { game: Layers, table: FileSpreadsheet, folder: Folder };

/** Walk to a game or a table, which is then opened where it lies. */
export function OpenDialog({ onClose }: { onClose: () => void }) {
  const [listing, setListing] = useState<Listing | null>(null);
  const [failure, setFailure] = useState("");
  const trail = useRef<HTMLElement>(null);
  const fail = (error: unknown) => setFailure(whyNot(error));

  function visit(path?: string) {
    request<Listing>(address("/start/folders", { path })).then((found) => {
      setListing(found);
      setFailure("");
      if (path) trail.current?.focus(); // the button that was pressed has gone
    }, fail);
  }
  function open(path: string) {
    request<{ game: string }>(address("/start/open"), { path }).then(
      ({ game }) => go(`#/${game}/`),
      fail,
    );
  }
  useEffect(() => visit(), []);

  return (
    <Dialog title={tr("Open a game")} onClose={onClose}>
      <div class="stack walking">
        <div class="row">
          {listing?.places.map(({ name, path }) => (
            <Button key={name} onClick={() => visit(path)}>
              {name}
            </Button>
          ))}
        </div>
        <nav ref={trail} tabIndex={-1} aria-label={tr("Folders above")}>
          {listing?.trail.map(({ name, path }, index) => (
            <Button
              key={path}
              kind="quiet"
              icon={index ? ChevronRight : undefined}
              onClick={() => visit(path)}
            >
              {name}
            </Button>
          ))}
        </nav>
        {failure && (
          <p role="alert" class="start-failure">
            {failure}
          </p>
        )}
        <div class="entries">
          {listing?.entries.map(({ name, path, kind }) => (
            <Button
              key={path}
              kind="quiet"
              icon={ICONS[kind]}
              onClick={() => (kind === "folder" ? visit(path) : open(path))}
            >
              <span class="spacer">{name}</span>
              {kind !== "folder" && <span class="opens">{tr("Open")}</span>}
            </Button>
          ))}
          {listing?.entries.length === 0 && (
            <p class="empty">{tr("There is no game or spreadsheet in this folder.")}</p>
          )}
        </div>
      </div>
    </Dialog>
  );
}
