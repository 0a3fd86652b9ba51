// Let the player correct what was found in a photograph, and enter it as one step.
import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { tr, trN } from "../../core/messages";
import { say } from "../core/said";
import { randomId } from "../core/storage";
import type { Here } from "../game/here";
import { MapView } from "../game/MapView";
import { Placed } from "../game/Placing";
import { GAP } from "../game/table";
import { Modal } from "../ui/Modal";
import { Button, Failure, Options } from "../ui/parts";
import { useCall } from "../ui/useCall";
import { FoundCards, MissedCard } from "./FoundCards";
import {
  allInto,
  asSeen,
  countedIn,
  type Found,
  type FoundCard,
  Photographed,
  swapped,
  type Warning,
} from "./found";

/** The photographs that were entered from this page. */
const used = new Set<string>();

interface Props {
  here: Here;
  found: Found;
  leave: ComponentChildren;
  onClose: () => void;
}

export function PhotoDialog({ here, found, leave, onClose }: Props) {
  const [cards, setCards] = useState(() => proposed(here, found));
  const { stage, round, seat } = here.place;
  const counted = countedIn(cards);
  type Checked = { cells: number[]; problems: Warning[] };
  const checked = useCall<Checked>("photo-check", {
    key: here.sitting.key,
    stage,
    played: round,
    seat,
    cards: counted,
  });
  const cells = checked.isCurrent ? checked.answer?.cells : undefined;
  const photo = new Photographed(
    here,
    found,
    counted.map((card, at) => ({ ...card, cell: cells?.[at] ?? -1 })),
  );

  async function confirm(adding: boolean) {
    const edits = await photo.edits(adding);
    if (!edits) return;
    used.add(found.picture);
    onClose();
    here.enterTogether(edits, here.forPlayer(tr("a photograph")), `photo-${randomId()}`);
    say(
      tr("Entered {count} from the photograph. One Undo takes it all back.", {
        count: counted.length,
      }),
    );
  }

  const again = used.has(found.picture)
    ? [{ words: tr("This very photograph has been entered before."), severity: "error" }]
    : [];
  const problems = [...again, ...found.problems, ...(checked.answer?.problems ?? [])];
  const rivals = found.zones.filter((zone) => zone.rival);
  const left = cards.length - counted.length;
  const title = (
    <>
      <span id="photo-count">
        {trN("{name}: {count} card found", "{name}: {count} cards found", found.cards.length, {
          name: here.table.nameOf(seat),
        })}
      </span>{" "}
      {left > 0 && <span class="soft">{tr("({count} not counted)", { count: left })}</span>}
    </>
  );
  const footer = (
    <Confirming
      here={here}
      found={found}
      photo={photo}
      isChecked={Boolean(cells)}
      leave={leave}
      onConfirm={confirm}
    />
  );
  return (
    <Modal id="photo" title={title} onClose={onClose} footer={footer}>
      <div id="photo-problems" role="alert">
        {[...new Map(problems.map((each) => [each.words, each])).values()].map(
          ({ words, severity }) => (
            <p key={words} class={`notice ${severity}`}>
              {words}
            </p>
          ),
        )}
      </div>
      <Failure failure={checked.failure} />
      <Photograph jpeg={found.picture} />
      <p class="soft">
        {tr("Count the cards on the table. One that is wholly covered can't be seen.")}
      </p>
      {cells && <Grids here={here} photo={photo} />}
      {rivals.length > 0 && (
        <label>
          {tr("These cards are")}
          <select
            value={counted.find(({ zone }) => rivals.some(({ key }) => key === zone))?.zone}
            onChange={({ currentTarget }) => setCards(allInto(cards, currentTarget.value))}
          >
            <Options options={rivals.map(({ key, label }) => ({ id: key, name: label }))} />
          </select>
        </label>
      )}
      {found.zones.some(({ lies }) => lies === "sideways") && (
        <Button onClick={() => setCards(swapped(cards, found.zones))}>
          {tr("Swap sideways and upright")}
        </Button>
      )}
      <FoundCards here={here} zones={found.zones} cards={cards} onChange={setCards} />
      <MissedCard here={here} zones={found.zones} onAdd={(card) => setCards([...cards, card])} />
    </Modal>
  );
}

/** Of the holds that could take the cards, propose the first that is empty, from the one on show. */
function proposed(here: Here, found: Found): FoundCard[] {
  const rivals = found.zones.filter(({ rival }) => rival).map(({ key }) => key);
  const zones = here.table.zones(here.place.stage).filter(({ key }) => rivals.includes(key));
  const fits = (key: string) =>
    (found.zones.find((zone) => zone.key === key)?.most ?? Infinity) >= found.cards.length;
  const empty = zones.filter((zone) => !here.keys(zone).length && fits(zone.key));
  const zone =
    empty.find(({ key }) => key === here.place.step) ??
    empty.find(({ shared }) => !shared) ??
    empty[0];
  return zone ? allInto(found.cards, zone.key) : found.cards;
}

function Photograph({ jpeg }: { jpeg: string }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const bytes = Uint8Array.from(atob(jpeg), (char) => char.charCodeAt(0));
    createImageBitmap(new Blob([bytes])).then((bitmap) => {
      if (!canvas.current) return;
      Object.assign(canvas.current, { width: bitmap.width, height: bitmap.height });
      canvas.current.getContext("2d")?.drawImage(bitmap, 0, 0);
    });
  }, [jpeg]);
  return (
    <canvas
      ref={canvas}
      role="img"
      aria-label={tr("The photograph, with the cards that were found")}
    />
  );
}

/** Each grid as it will be entered. */
function Grids({ here, photo }: { here: Here; photo: Photographed }) {
  const grids = photo.zones.filter(({ zone }) => zone.places && photo.in(zone.key).length);
  return (
    <>
      {grids.map(({ zone }) => {
        const { keys } = asSeen(zone, photo.in(zone.key));
        const cells = Array.from({ length: zone.places }, (_, at) => keys[at] ?? GAP);
        return (
          <figure key={zone.key} class="photo-grid">
            <figcaption>{zone.label}</figcaption>
            {zone.map ? (
              <MapView here={here} zone={zone} map={zone.map} held={keys.map((key) => ({ key }))} />
            ) : (
              <div class="grid" style={{ "--columns": `${zone.columns}` }}>
                {cells.map((key, at) =>
                  key === GAP ? (
                    <span key={at} class="slot" />
                  ) : (
                    <Placed key={at} here={here} zone={zone} card={key} />
                  ),
                )}
              </div>
            )}
          </figure>
        );
      })}
    </>
  );
}

interface ConfirmingProps extends Omit<Props, "onClose"> {
  photo: Photographed;
  isChecked: boolean;
  onConfirm: (adding: boolean) => void;
}

function Confirming({ here, found, photo, isChecked, leave, onConfirm }: ConfirmingProps) {
  const count = photo.counted.length;
  const isNew = photo.zones.every(({ zone }) => !here.keys(zone).length || photo.agrees(zone));
  const full = photo.zones.filter(({ zone, most }) => {
    const together =
      here.keys(zone).filter((key) => key !== GAP).length + photo.in(zone.key).length;
    // A photograph can't say where its tiles lie among those of a map.
    return zone.map
      ? together > photo.in(zone.key).length
      : !zone.shared && together > (most ?? Infinity);
  });
  const warnings = found.zones.flatMap(({ key, label, least, most }) => {
    const own = photo.in(key).length;
    const isWrong = own > 0 && (own < least || own > (most ?? own));
    return isWrong
      ? tr("{label} would have {count}, which the game rules out.", { label, count: own })
      : [];
  });
  if (!isNew)
    warnings.push(...full.map(({ label }) => tr("{label} has no room to add these.", { label })));
  const isOffTheMap = photo.zones.some(
    ({ zone }) => zone.map && photo.in(zone.key).some(({ cell }) => cell < 0),
  );
  const disabled = !count || !isChecked || isOffTheMap;
  return (
    <>
      <p id="photo-sizes" class="notice warning" role="status">
        {warnings.join(" ")}
      </p>
      <div class="buttons">
        <Button
          id="photo-replace"
          kind="primary"
          disabled={disabled}
          onClick={() => onConfirm(false)}
        >
          {isNew ? tr("Enter these {count}", { count }) : tr("Replace what is entered")}
        </Button>
        {!isNew && (
          <Button
            kind="primary"
            disabled={disabled || full.length > 0}
            onClick={() => onConfirm(true)}
          >
            {tr("Add to what is entered")}
          </Button>
        )}
      </div>
      <div class="buttons">{leave}</div>
    </>
  );
}
