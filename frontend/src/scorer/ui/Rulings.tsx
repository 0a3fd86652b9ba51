import { tr } from "../../core/messages";
import type { Ruling } from "../types";
import { Fold } from "./parts";

interface Props {
  rulings: Ruling[];
  readingOf: (ruling: Ruling) => unknown;
  onPick: (ruling: Ruling, reading: string) => void;
}

export function Rulings({ rulings, readingOf, onPick }: Props) {
  if (!rulings.length) return null;
  return (
    <Fold title={tr("Rulings")}>
      {rulings.map((ruling) => (
        <fieldset key={ruling.id}>
          <legend>{ruling.question}</legend>
          {ruling.readings.map(({ id, name }) => (
            <label key={id} class="tick">
              <input
                type="radio"
                name={ruling.id}
                value={id}
                checked={id === (readingOf(ruling) ?? ruling.usual)}
                onChange={() => onPick(ruling, id)}
              />
              <span>{name}</span>
            </label>
          ))}
        </fieldset>
      ))}
    </Fold>
  );
}
