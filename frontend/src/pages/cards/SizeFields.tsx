import { RotateCw } from "lucide-preact";
import { tr, trIn } from "../../core/messages";
import { Button } from "../../ui/Button";

export type Size = [width: number, height: number];

interface Props {
  size: Size;
  isCard: boolean;
  onChange: (size: Size) => void;
}

function usualSizes(): [name: string, size: Size][] {
  return [
    [trIn("size of cards", "Standard"), [63, 88]],
    [trIn("size of cards", "Poker"), [63.5, 88.9]],
    [trIn("size of cards", "Bridge"), [57.15, 88.9]],
    [trIn("size of cards", "Japanese"), [59, 86]],
    [trIn("size of cards", "Mini European"), [44, 67]],
    [trIn("size of cards", "Mini American"), [41, 63]],
    [trIn("size of cards", "Tarot"), [70, 120]],
    [trIn("size of cards", "Business card"), [91, 55]],
  ];
}

export function SizeFields({ size, isCard, onChange }: Props) {
  const [width, height] = size;
  const usual = usualSizes();
  const side = (label: string, value: number, sized: (typed: number) => Size) => (
    <label class="field">
      <span>{label}</span>
      <input
        required
        type="number"
        min={8}
        max={2000}
        step="any"
        value={value}
        onChange={(event) => onChange(sized(event.currentTarget.valueAsNumber))}
      />
    </label>
  );
  return (
    <div class="row size-fields">
      {isCard && (
        <label class="field">
          <span>{tr("Card size")}</span>
          <select
            value={usual.findIndex(([, known]) => String(known) === String(size))}
            onChange={(event) => onChange(usual[Number(event.currentTarget.value)]?.[1] ?? size)}
          >
            {usual.map(([name], index) => (
              <option key={name} value={index}>
                {name}
              </option>
            ))}
            <option value={-1}>{trIn("size of cards", "Other")}</option>
          </select>
        </label>
      )}
      {side(tr("Width (mm)"), width, (typed) => [typed, height])}
      {side(tr("Height (mm)"), height, (typed) => [width, typed])}
      <Button
        icon={RotateCw}
        label={tr("Turn on its side")}
        onClick={() => onChange([height, width])}
      />
    </div>
  );
}
