import { tr } from "../../core/messages";
import { Amount, Pick, Tick, Words } from "../../ui/proofs/controls";
import { remember } from "../../ui/proofs/remembered";
import { CardPicker } from "./CardPicker";
import * as Sheet from "./SheetSettings";
import { type Settings, tied } from "./settings";

const FELT = "#2c4a44";

export function ExportFormat({ chosen }: Settings) {
  const formats = [
    ["hand", tr("A hand of cards"), tr("One picture, for a pitch")],
    ["spread", tr("The game spread out"), tr("One picture, with backs and tokens")],
    ["png", tr("An image of each card"), tr("For a print shop, or anything else")],
    ["tts", "Tabletop Simulator", tr("To play online")],
    ["udonarium", tr("Udonarium"), tr("To play online")],
    ["cut", tr("Cutting machine"), tr("The paths that fit your PDF")],
  ] as const;
  return (
    <fieldset class="print-formats" aria-label={tr("Export as")}>
      {formats.map(([to, name, hint]) => (
        <label key={to} class="proof-tick">
          <input
            type="radio"
            name="to"
            checked={to === chosen.to}
            onChange={() => remember({ to })}
          />
          <span>
            {name}
            <small>{hint}</small>
          </span>
        </label>
      ))}
    </fieldset>
  );
}

export function ExportSettings(props: Settings) {
  const { to } = props.chosen;
  const isPitch = to === "hand" || to === "spread";
  const isPlayed = !isPitch && to !== "cut";
  return (
    <>
      {isPitch && <Pitch {...props} />}
      {to === "png" && <Images {...props} />}
      {to === "tts" && (
        <Words
          label={tr("Web address")}
          hint={tr("Where you will put the images. Without it, only this computer sees them.")}
          placeholder="https://"
          most={500}
          {...tied(props.chosen, "base_url")}
        />
      )}
      {to === "cut" && <Cuts {...props} />}
      {isPlayed && (
        <p class="soft">
          {tr(
            "Files for shops and virtual tables follow descriptions of their formats. Check the result there.",
          )}
        </p>
      )}
      <Sheet.More of={["no_ids", "export_dpi"]}>
        <Sheet.OldDraft {...props} />
        {isPlayed && <Sheet.Ids {...props} />}
        {isPlayed && !(to === "png" && props.chosen.preset) && (
          <Amount
            label={tr("Resolution")}
            {...{ min: 50, max: 1200, unit: "dpi", isWhole: true }}
            placeholder={to === "png" ? "300" : "200"}
            {...tied(props.chosen, "export_dpi")}
          />
        )}
      </Sheet.More>
    </>
  );
}

function Corners({ chosen }: Settings) {
  return (
    <Amount
      label={tr("Round corners")}
      {...{ min: 0, max: 20, unit: "mm" }}
      {...tied(chosen, "corner_radius")}
    />
  );
}

function Pitch(props: Settings) {
  const { chosen, state } = props;
  return (
    <>
      <div class="row">
        <Tick
          label={tr("A colour behind the cards")}
          value={Boolean(chosen.ground)}
          onChange={(isOn) => remember({ ground: isOn ? FELT : "" })}
        />
        {chosen.ground && (
          <input
            type="color"
            aria-label={tr("Its colour")}
            value={chosen.ground}
            onChange={(event) => remember({ ground: event.currentTarget.value })}
          />
        )}
      </div>
      <Corners {...props} />
      <Sheet.More name={tr("Choose the cards yourself")} of={["shown"]}>
        <CardPicker state={state} {...tied(chosen, "shown")} />
      </Sheet.More>
    </>
  );
}

function Images({ chosen }: Settings) {
  return (
    <>
      <Pick
        label={tr("Print shop")}
        {...tied(chosen, "preset")}
        options={[
          { id: "", name: tr("None") },
          { id: "game-crafter", name: "The Game Crafter" },
          { id: "makeplayingcards", name: "MakePlayingCards" },
          { id: "makeplayingcards-63x88", name: "MakePlayingCards 63 × 88" },
        ]}
      />
      {!chosen.preset && (
        <Amount
          label={tr("Bleed")}
          {...{ min: 0, max: 20, unit: "mm" }}
          value={chosen.export_bleed}
          onChange={(mm) => remember({ export_bleed: mm ?? 0 })}
        />
      )}
    </>
  );
}

function Cuts(props: Settings) {
  const { chosen, setup } = props;
  return (
    <>
      <Pick
        label={tr("For the PDF of")}
        hint={tr("Make that PDF first, with marks for a cutting machine.")}
        {...tied(chosen, "cut_for")}
        options={[
          { id: "kit", name: tr("Whole game") },
          { id: "cards", name: tr("Some cards"), disabled: !chosen.cards.length },
          { id: "reprint", name: tr("The last reprint"), disabled: !setup.printed?.hasReprint },
        ]}
      />
      <Corners {...props} />
    </>
  );
}
