// The button that takes a photograph, and sends it to be read.
import { Camera as CameraIcon } from "lucide-preact";
import { useRef, useState } from "preact/hooks";
import { tr } from "../../core/messages";
import { Refused } from "../core/calls";
import { language } from "../core/language";
import { rest } from "../core/resting";
import type { Here } from "../game/here";
import { zonesOf } from "../game/steps";
import { host } from "../host";
import { Modal } from "../ui/Modal";
import { Button, Failure } from "../ui/parts";
import type { Found } from "./found";
import { PhotoDialog } from "./PhotoDialog";

const PATIENCE = 90000;

export function Camera({ here }: { here: Here }) {
  const input = useRef<HTMLInputElement>(null);
  const sending = useRef<AbortController | null>(null);
  const [reading, setReading] = useState<{ found?: Found; failure?: string } | null>(null);
  const { camera } = host;
  if (!camera || !zonesOf(here.table, here.place).cards.some((zone) => zone.photographed))
    return null;

  async function send(file: File) {
    sending.current?.abort();
    if (!camera || file.size > camera.mostBytes) {
      return setReading({
        failure: tr("That file is too large. Take a picture with fewer megapixels."),
      });
    }
    const own = new AbortController();
    const timer = setTimeout(() => own.abort(), PATIENCE);
    sending.current = own;
    setReading({});
    const { stage, round, seat } = here.place;
    const where = {
      key: here.sitting.key,
      stage: `${stage}`,
      played: `${round}`,
      seat: `${seat}`,
      lang: language.value,
    };
    const reply = await camera.read(file, where, own.signal).catch(() => null);
    clearTimeout(timer);
    if (sending.current !== own) return;
    if (!reply)
      setReading({ failure: tr("That needs a connection. Try again, or tap the cards.") });
    else if (reply.status !== 200) setReading({ failure: new Refused(reply).message });
    else setReading({ found: reply.answer as Found });
  }

  function close() {
    sending.current?.abort();
    sending.current = null;
    setReading(null);
    rest();
  }
  const leave = (
    <>
      <Button onClick={() => input.current?.click()}>{tr("Take another")}</Button>
      <Button onClick={close}>{tr("Cancel")}</Button>
    </>
  );
  return (
    <>
      <label class="button icon" id="camera" title={tr("Photograph my cards")}>
        <input
          ref={input}
          type="file"
          id="photo-file"
          accept="image/*,.heic,.heif"
          capture="environment"
          aria-label={tr("Photograph my cards")}
          onChange={({ currentTarget }) => {
            const file = currentTarget.files?.[0];
            if (file) send(file);
            currentTarget.value = "";
          }}
        />
        <CameraIcon size={22} />
      </label>
      {reading?.found && (
        <PhotoDialog here={here} found={reading.found} leave={leave} onClose={close} />
      )}
      {reading && !reading.found && (
        <Modal
          id="photo"
          title={
            reading.failure ? tr("The photograph was not read") : tr("Reading the photograph…")
          }
          onClose={close}
          footer={<div class="buttons">{leave}</div>}
        >
          <div id="photo-problems">
            <Failure failure={reading.failure} />
          </div>
        </Modal>
      )}
    </>
  );
}
