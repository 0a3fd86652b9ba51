import { useState } from "preact/hooks";
import { Refusal, request } from "../../core/api";
import { gameAddress } from "../../core/game";
import { tr } from "../../core/messages";
import { notify } from "../../core/notices";
import { Button } from "../../ui/Button";
import { Amount, Pick, Words } from "../../ui/proofs/controls";
import { remember } from "../../ui/proofs/remembered";
import type { Profile } from "./order";

const UNREAD = {
  name: "",
  right: 0,
  down: 0,
  line_a: 150,
  line_b: 200,
  flip: "long",
  stack: "same",
};

interface Props {
  /** The chosen printer's, which can be corrected. */
  profile?: Profile;
  all: Profile[];
  onSaved: () => void;
}

/** What the user has read off the calibration page. */
export function Readings({ profile, all, onSaved }: Props) {
  const [read, setRead] = useState<Profile>(profile ?? UNREAD);
  const text = (key: "name" | "flip" | "stack") => ({
    value: read[key],
    onChange: (value: string) => setRead((last) => ({ ...last, [key]: value })),
  });
  const length = (key: "right" | "down" | "line_a" | "line_b", reach: number) => ({
    value: read[key],
    onChange: (mm: number | null) => setRead((last) => ({ ...last, [key]: mm ?? last[key] })),
    min: UNREAD[key] - reach,
    max: UNREAD[key] + reach,
    unit: "mm",
  });

  async function save() {
    try {
      const { name } = await request<{ name: string }>(gameAddress("/printing/printers"), read);
      remember({ printer: name });
      notify(tr("Saved. Your prints are now corrected for {name}.", { name }));
      onSaved();
    } catch (error) {
      const stopped = tr("pnp has stopped. Start it again to go on.");
      notify(error instanceof Refusal ? error.message : stopped, "error");
    }
  }

  const isKnown = all.some(({ name }) => name === read.name.trim());
  return (
    <section class="stack print-readings">
      <h2>{tr("Then enter the readings")}</h2>
      {profile && (
        <p class="soft">
          {tr("Take new readings from a page that was made with “Not calibrated”.")}
        </p>
      )}
      <Amount label={tr("Line A")} {...length("line_a", 15)} />
      <Amount label={tr("Line B")} {...length("line_b", 20)} />
      <Amount label={tr("To the right")} {...length("right", 15)} />
      <Amount label={tr("Downwards")} hint={tr("Left and up are minus.")} {...length("down", 15)} />
      <Pick
        label={tr("The other hole")}
        {...text("flip")}
        options={[
          { id: "long", name: tr("Long edge") },
          { id: "short", name: tr("Short edge") },
        ]}
      />
      <Pick
        label={tr("Turned by hand, it feeds")}
        {...text("stack")}
        options={[
          { id: "same", name: tr("The first sheet first") },
          { id: "reversed", name: tr("The last sheet first") },
        ]}
      />
      <Words label={tr("Printer's name")} most={50} {...text("name")} />
      <Button disabled={!read.name.trim()} onClick={save}>
        {isKnown ? tr("Replace its readings") : tr("Keep this printer")}
      </Button>
    </section>
  );
}
